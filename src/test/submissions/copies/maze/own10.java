import java.io.*;
import java.util.*;

class Main {
  static int[] dx = {1, -1, 0, 0};
  static int[] dy = {0, 0, 1, -1};

  static boolean isKey(char c) {
    return c >= 'a' && c <= 'd';
  }

  static boolean isDoor(char c) {
    return c >= 'A' && c <= 'D';
  }

  public static void main(String[] args) throws Exception {
    BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
    StringTokenizer st = new StringTokenizer(br.readLine());
    int N = Integer.parseInt(st.nextToken());
    int M = Integer.parseInt(st.nextToken());
    char[][] maze = new char[N][M];
    boolean[][][] check = new boolean[16][N][M];
    Queue<int[]> que = new LinkedList<>();

    for (int y = 0; y < N; y++) {
      maze[y] = br.readLine().toCharArray();
      for (int x = 0; x < M; x++) {
        if (maze[y][x] == 'S') {
          que.offer(new int[] {y, x, 0, 0}); // y, x, count, key
          check[0][y][x] = true;
          maze[y][x] = '.';
        }
      }
    }

    while (!que.isEmpty()) {
      int[] cur = que.poll();
      int cnt = cur[2];
      int key = cur[3];
      for (int k = 0; k < 4; k++) {
        int ny = cur[0] + dy[k];
        int nx = cur[1] + dx[k];
        if (ny < 0 || nx < 0 || ny >= N || nx >= M) continue;
        if (check[key][ny][nx]) continue;
        char c = maze[ny][nx];
        if (c == 'E') {
          System.out.println(cnt + 1);
          return;
        } else if (c == '.') {
          check[key][ny][nx] = true;
          que.offer(new int[] {ny, nx, cnt + 1, key});
        } else if (isKey(c)) {
          int newKey = key | (1 << (c - 'a'));
          check[newKey][ny][nx] = true;
          que.offer(new int[] {ny, nx, cnt + 1, newKey});
        } else if (isDoor(c) && (key & (1 << (c - 'A'))) > 0) {
          check[key][ny][nx] = true;
          que.offer(new int[] {ny, nx, cnt + 1, key});
        }
      }
    }
    System.out.println(-1);
  }
}
