import java.util.*;

class Position {
    int x;
    int y;
    String keys = "";
    int moves;

    public String toString() {
        return x + "," + y + "," + keys;
    }
}

class Main {
    // keep the keys sorted so that "ab" and "ba" are the same
    public static String addKey(String keys, char key) {
        if (keys.contains("" + key)) {
            return keys;
        }
        char[] letters = (keys + key).toCharArray();
        Arrays.sort(letters);
        return new String(letters);
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int height = input.nextInt();
        int width = input.nextInt();
        ArrayList<String> maze = new ArrayList<String>();
        Position start = new Position();
        for (int i = 0; i < height; i++) {
            maze.add(input.next());
            if (maze.get(i).contains("S")) {
                start.y = i;
                start.x = maze.get(i).indexOf("S");
            }
        }
        HashSet<String> done = new HashSet<String>();
        LinkedList<Position> todo = new LinkedList<Position>();
        todo.add(start);
        int result = -1;
        while (todo.size() != 0 && result == -1) {
            Position p = todo.remove();
            if (done.contains(p.toString())) {
                continue;
            }
            done.add(p.toString());
            for (int i = 0; i < 4; i++) {
                Position next = new Position();
                next.x = p.x;
                next.y = p.y;
                next.keys = p.keys;
                next.moves = p.moves + 1;
                if (i == 0) next.x++;
                if (i == 1) next.x--;
                if (i == 2) next.y++;
                if (i == 3) next.y--;
                if (next.x < 0 || next.y < 0 || next.x == width || next.y == height) {
                    continue;
                }
                char tile = maze.get(next.y).charAt(next.x);
                if (tile == 'E') {
                    result = next.moves;
                } else if (tile == '.' || tile == 'S') {
                    todo.add(next);
                } else if (Character.isLowerCase(tile)) {
                    next.keys = addKey(p.keys, tile);
                    todo.add(next);
                } else if (p.keys.indexOf(Character.toLowerCase(tile)) >= 0) {
                    todo.add(next);
                }
            }
        }
        System.out.println(result);
        input.close();
    }
}
