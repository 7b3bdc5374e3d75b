import java.util.LinkedList;
import java.util.Queue;
import java.util.Scanner;

class Main {
    static class State {
        int row, col, keys, steps;

        State(int row, int col, int keys, int steps) {
            this.row = row;
            this.col = col;
            this.keys = keys;
            this.steps = steps;
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int rows = sc.nextInt();
        int cols = sc.nextInt();
        char[][] grid = new char[rows][cols];
        int startRow = 0, startCol = 0;
        for (int i = 0; i < rows; i++) {
            String line = sc.next();
            for (int j = 0; j < cols; j++) {
                grid[i][j] = line.charAt(j);
                if (grid[i][j] == 'S') {
                    startRow = i;
                    startCol = j;
                }
            }
        }
        System.out.println(bfs(grid, startRow, startCol));
    }

    // BFS over (row, col, keys)
    static int bfs(char[][] grid, int startRow, int startCol) {
        int[] dr = {-1, 1, 0, 0};
        int[] dc = {0, 0, -1, 1};
        boolean[][][] visited = new boolean[grid.length][grid[0].length][16];
        Queue<State> queue = new LinkedList<>();
        queue.add(new State(startRow, startCol, 0, 0));
        visited[startRow][startCol][0] = true;
        while (!queue.isEmpty()) {
            State cur = queue.poll();
            if (grid[cur.row][cur.col] == 'E') {
                return cur.steps;
            }
            for (int d = 0; d < 4; d++) {
                int nr = cur.row + dr[d];
                int nc = cur.col + dc[d];
                if (nr < 0 || nc < 0 || nr >= grid.length || nc >= grid[0].length) continue;
                char ch = grid[nr][nc];
                if (ch == '#') continue;
                int keys = cur.keys;
                if (ch >= 'a' && ch <= 'd') keys |= 1 << (ch - 'a');
                if (ch >= 'A' && ch <= 'D' && (keys & (1 << (ch - 'A'))) == 0) continue;
                if (!visited[nr][nc][keys]) {
                    visited[nr][nc][keys] = true;
                    queue.add(new State(nr, nc, keys, cur.steps + 1));
                }
            }
        }
        return -1;
    }
}
