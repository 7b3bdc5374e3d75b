import java.util.*;

class Cell {
    private final int row;
    private final int column;
    private final Set<Character> keys;

    Cell(int row, int column, Set<Character> keys) {
        this.row = row;
        this.column = column;
        this.keys = new TreeSet<>(keys);
    }

    int getRow() { return row; }
    int getColumn() { return column; }
    Set<Character> getKeys() { return keys; }
    String id() { return row + ":" + column + keys; }
}

class Maze {
    private final List<String> lines = new ArrayList<>();
    private Cell entrance;

    void addLine(String line) {
        if (line.indexOf('S') != -1) {
            entrance = new Cell(lines.size(), line.indexOf('S'), new TreeSet<>());
        }
        lines.add(line);
    }

    char symbolAt(int row, int column) {
        if (row < 0 || row >= lines.size() || column < 0 || column >= lines.get(0).length()) {
            return '#';
        }
        return lines.get(row).charAt(column);
    }

    List<Cell> neighbours(Cell cell) {
        List<Cell> list = new ArrayList<>();
        int[][] offsets = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}};
        for (int[] offset : offsets) {
            Cell other = new Cell(cell.getRow() + offset[0], cell.getColumn() + offset[1], cell.getKeys());
            char symbol = symbolAt(other.getRow(), other.getColumn());
            boolean isDoor = symbol >= 'A' && symbol <= 'D';
            if (symbol >= 'a' && symbol <= 'd') {
                other.getKeys().add(symbol);
            }
            if (symbol != '#' && (!isDoor || cell.getKeys().contains(Character.toLowerCase(symbol)))) {
                list.add(other);
            }
        }
        return list;
    }

    int escape() {
        Set<String> explored = new HashSet<>();
        List<Cell> layer = List.of(entrance);
        for (int steps = 0; !layer.isEmpty(); steps++) {
            List<Cell> nextLayer = new ArrayList<>();
            for (Cell cell : layer) {
                if (symbolAt(cell.getRow(), cell.getColumn()) == 'E') {
                    return steps;
                }
                if (explored.add(cell.id())) {
                    nextLayer.addAll(neighbours(cell));
                }
            }
            layer = nextLayer;
        }
        return -1;
    }
}

class Main {
    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int rowCount = reader.nextInt();
        reader.nextInt();
        Maze maze = new Maze();
        for (int i = 0; i < rowCount; i++) {
            maze.addLine(reader.next());
        }
        System.out.println(maze.escape());
    }
}
