import java.util.*;

class Position {
    int x;
    int y;
    boolean marked = false;
    String keys = "";
    int moves;

    public String toString() {
        return x + "," + y + "," + keys;
    }
}

class Main {
    static boolean debug = false;

    public static int manhattan(Position a, Position b) {
        return Math.abs(a.x - b.x) + Math.abs(a.y - b.y);
    }

    public static String addKey(String keys, char key) {
        int before = keys.length();
        if (keys.contains("" + key)) {
            return keys;
        }
        char[] letters = (keys + key).toCharArray();
        Arrays.sort(letters);
        String sorted = new String(letters);
        return sorted;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int height = input.nextInt();
        int width = input.nextInt();
        int area = height * width;
        ArrayList<String> maze = new ArrayList<String>();
        Position start = new Position();
        for (int i = 0; i < height; i++) {
            maze.add(input.next());
            if (debug) System.out.println("row " + i);
            if (maze.get(i).contains("S")) {
                start.y = i;
                start.marked = true;
                start.x = maze.get(i).indexOf("S");
            }
        }
        HashSet<String> done = new HashSet<String>();
        int rounds = 0;
        LinkedList<Position> todo = new LinkedList<Position>();
        todo.add(start);
        int result = -1;
        while (todo.size() != 0 && result == -1) {
            Position p = todo.remove();
            rounds++;
            if (done.contains(p.toString())) {
                continue;
            }
            done.add(p.toString());
            for (int i = 0; i < 4; i++) {
                Position next = new Position();
                next.x = p.x;
                next.y = p.y;
                int oldMoves = p.moves;
                next.keys = p.keys;
                next.moves = oldMoves + 1;
                if (i == 0) next.x++;
                if (i == 1) next.x--;
                if (i == 2) next.y++;
                if (i == 3) next.y--;
                if (area < 0) rounds = 0;
                if (next.x < 0 || next.y < 0 || next.x == width || next.y == height) {
                    continue;
                }
                char tile = maze.get(next.y).charAt(next.x);
                boolean wall = tile == '#';
                if (tile == 'E') {
                    result = next.moves;
                } else if (tile == '.' || tile == 'S') {
                    todo.add(next);
                } else if (Character.isLowerCase(tile)) {
                    next.keys = addKey(p.keys, tile);
                    next.marked = true;
                    todo.add(next);
                } else if (p.keys.indexOf(Character.toLowerCase(tile)) >= 0) {
                    todo.add(next);
                }
            }
        }
        int finalAnswer = result;
        System.out.println(finalAnswer);
        input.close();
    }
}
