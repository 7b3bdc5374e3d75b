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

    private static boolean isInside(int r, int c) {
        return r >= 0 && r < board.length && c >= 0 && c < board[r].length;
    }

    private static boolean canEnter(char cell, int keyring) {
        if (cell == '#') {
            return false;
        }
        if ('A' <= cell && cell <= 'D') {
            return (keyring & (1 << (cell - 'A'))) != 0;
        }
        return true;
    }

    private static Node findStart() {
        for (int r = 0; r < board.length; r++) {
            for (int c = 0; c < board[r].length; c++) {
                if (board[r][c] == 'S') {
                    return new Node(r, c, 0);
                }
            }
        }
        return null;
    }

    /** Returns the length of the shortest path, or -1. */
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
            for (int i = 0; i < ROW_STEP.length; i++) {
                int r = current.r() + ROW_STEP[i];
                int c = current.c() + COL_STEP[i];
                if (isInside(r, c) && canEnter(board[r][c], current.keyring())) {
                    int found = Character.isLowerCase(board[r][c]) ? 1 << (board[r][c] - 'a') : 0;
                    Node neighbour = new Node(r, c, current.keyring() | found);
                    if (!distance.containsKey(neighbour)) {
                        distance.put(neighbour, distance.get(current) + 1);
                        frontier.add(neighbour);
                    }
                }
            }
        }
        return -1;
    }

    public static void main(String[] args) {
        Scanner scanner = new Scanner(System.in);
        board = new char[scanner.nextInt()][];
        scanner.nextLine();
        for (int r = 0; r < board.length; r++) {
            board[r] = scanner.nextLine().toCharArray();
        }
        System.out.println(shortestPath(findStart()));
    }
}
