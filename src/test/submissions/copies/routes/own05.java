import java.util.Scanner;

public class Main {

    // finds the closest vertex that is not finished yet
    public static int minDistance(int[] distance, boolean[] done) {
        int min = Integer.MAX_VALUE;
        int index = -1;
        for (int i = 0; i < distance.length; i++) {
            if (done[i] == false && distance[i] < min) {
                min = distance[i];
                index = i;
            }
        }
        return index;
    }

    public static void main(String[] args) {
        Scanner input = new Scanner(System.in);
        int n = input.nextInt();
        int m = input.nextInt();
        int[][] matrix = new int[n][n];
        int[] distance = new int[n];
        int[] before = new int[n];
        boolean[] done = new boolean[n];
        for (int i = 0; i < n; i++) {
            distance[i] = Integer.MAX_VALUE;
            for (int j = 0; j < n; j++) {
                matrix[i][j] = -1;
            }
        }
        for (int i = 0; i < m; i++) {
            int u = input.nextInt() - 1;
            int v = input.nextInt() - 1;
            int w = input.nextInt();
            if (matrix[u][v] == -1 || w < matrix[u][v]) {
                matrix[u][v] = w;
                matrix[v][u] = w;
            }
        }
        distance[0] = 0;
        for (int count = 0; count < n; count++) {
            int u = minDistance(distance, done);
            if (u == -1) {
                break;
            }
            done[u] = true;
            for (int v = 0; v < n; v++) {
                if (matrix[u][v] != -1 && distance[u] + matrix[u][v] < distance[v]) {
                    distance[v] = distance[u] + matrix[u][v];
                    before[v] = u;
                }
            }
        }
        if (done[n - 1]) {
            String path = "" + n;
            int current = n - 1;
            while (current != 0) {
                current = before[current];
                path = (current + 1) + " " + path;
            }
            System.out.println(distance[n - 1]);
            System.out.println(path);
        } else {
            System.out.println("-1");
        }
        input.close();
    }
}
