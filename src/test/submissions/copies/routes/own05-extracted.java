import java.util.Scanner;

public class Main {

    public static void showRoute(int[] parent, int size) {
        String route = "" + size;
        int at = size - 1;
        while (at != 0) {
            at = parent[at];
            route = (at + 1) + " " + route;
        }
        System.out.println(route);
    }

    public static void main(String[] args) {
        Scanner reader = new Scanner(System.in);
        int size = reader.nextInt();
        int roads = reader.nextInt();
        int[][] table = new int[size][size];
        int[] cost = new int[size];
        int[] parent = new int[size];
        boolean[] marked = new boolean[size];
        for (int r = 0; r < size; r++) {
            cost[r] = Integer.MAX_VALUE;
            for (int c = 0; c < size; c++) {
                table[r][c] = -1;
            }
        }
        for (int r = 0; r < roads; r++) {
            int a = reader.nextInt() - 1;
            int b = reader.nextInt() - 1;
            int len = reader.nextInt();
            if (table[a][b] == -1 || len < table[a][b]) {
                table[a][b] = len;
                table[b][a] = len;
            }
        }
        cost[0] = 0;
        for (int round = 0; round < size; round++) {
            int lowest = Integer.MAX_VALUE;
            int a = -1;
            for (int r = 0; r < cost.length; r++) {
                if (marked[r] == false && cost[r] < lowest) {
                    lowest = cost[r];
                    a = r;
                }
            }
            if (a == -1) {
                break;
            }
            marked[a] = true;
            for (int b = 0; b < size; b++) {
                if (table[a][b] != -1 && cost[a] + table[a][b] < cost[b]) {
                    cost[b] = cost[a] + table[a][b];
                    parent[b] = a;
                }
            }
        }
        if (!marked[size - 1]) {
            System.out.println("-1");
        } else {
            System.out.println(cost[size - 1]);
            showRoute(parent, size);
        }
        reader.close();
    }
}
