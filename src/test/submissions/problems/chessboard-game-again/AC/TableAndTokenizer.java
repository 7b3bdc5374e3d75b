import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.io.StreamTokenizer;

// Fills a table by diagonals at the start, and reads with StreamTokenizer.
public class TableAndTokenizer {
  static final StreamTokenizer IN =
      new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  public static void main(String[] args) throws IOException {
    StringBuilder out = new StringBuilder();
    int[][] grundy = new int[16][16];
    for (int sum = 2; sum <= 30; sum++) {
      for (int x = Math.max(1, sum - 15); x <= Math.min(15, sum - 1); x++) {
        int y = sum - x;
        boolean[] seen = new boolean[5];
        for (int[] move : MOVES) {
          int nx = x + move[0];
          int ny = y + move[1];
          if (nx < 1 || ny < 1 || nx > 15 || ny > 15) continue;
          seen[grundy[nx][ny]] = true;
        }
        while (seen[grundy[x][y]]) grundy[x][y]++;
      }
    }
    int games = nextInt();
    while (games-- > 0) {
      int k = nextInt();
      int xor = 0;
      for (int i = 0; i < k; i++) {
        int x = nextInt();
        int y = nextInt();
        xor ^= grundy[x][y];
      }
      out.append(xor != 0 ? "First" : "Second").append('\n');
    }
    System.out.print(out);
  }

  static int nextInt() throws IOException {
    IN.nextToken();
    return (int) IN.nval;
  }
}
