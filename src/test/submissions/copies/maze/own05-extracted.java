import java.util.ArrayDeque;
import java.util.Deque;
import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

class Main {
    record Node(int r, int c, int keyring) {}

    private static final int[] ROW_STEP = {1, 0, -1, 0};
    private static final int[] COL_STEP = {0, 1, 0, -1};
    private static char[][] board;

    private static void readBoard() {
        Scanner scanner = new Scanner(System.in);
        board = new char[scanner.nextInt()][];
        scanner.nextLine();
        for (int r = 0; r < board.length; r++) {
            board[r] = scanner.nextLine().toCharArray();
        }
    }

    private static int keyAt(int r, int c) {
        return Character.isLowerCase(board[r][c]) ? 1 << (board[r][c] - 'a') : 0;
    }

    private static void enqueue(Node current, Node neighbour, Map<Node, Integer> distance, Deque<Node> frontier) {
        if (!distance.containsKey(neighbour)) {
            distance.put(neighbour, distance.get(current) + 1);
            frontier.add(neighbour);
        }
    }

    private static void expand(Node current, Map<Node, Integer> distance, Deque<Node> frontier) {
        for (int i = 0; i < ROW_STEP.length; i++) {
            int r = current.r() + ROW_STEP[i];
            int c = current.c() + COL_STEP[i];
            if (r >= 0 && r < board.length && c >= 0 && c < board[r].length) {
                char cell = board[r][c];
                boolean open = cell != '#';
                if ('A' <= cell && cell <= 'D') {
                    open = (current.keyring() & (1 << (cell - 'A'))) != 0;
                }
                if (open) {
                    enqueue(current, new Node(r, c, current.keyring() | keyAt(r, c)), distance, frontier);
                }
            }
        }
    }

    private static int shortestPath(Node source) {
        Map<Node, Integer> distance = new HashMap<>();
        Deque<Node> frontier = new ArrayDeque<>();
        distance.put(source, 0);
        frontier.add(source);
        while (!frontier.isEmpty()) {
            Node current = frontier.remove();
            if (board[current.r()][current.c()] == 'E') {
                return distance.get(current);
            }
            expand(current, distance, frontier);
        }
        return -1;
    }

    public static void main(String[] args) {
        readBoard();
        Node source = null;
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                if (board[r][c] == 'S') {
                    source = new Node(r, c, 0);
                }
            }
        }
        System.out.println(shortestPath(source));
    }
}
