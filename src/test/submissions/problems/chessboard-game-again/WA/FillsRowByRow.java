import java.util.Scanner;

// Fills the table by rows, although one move leads to the next row.
public class FillsRowByRow {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[][] grundy = new int[16][16];
    for (int x = 1; x <= 15; x++) {
      for (int y = 1; y <= 15; y++) {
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
    int games = in.nextInt();
    while (games-- > 0) {
      int k = in.nextInt();
      int xor = 0;
      for (int i = 0; i < k; i++) {
        int x = in.nextInt();
        int y = in.nextInt();
        xor ^= grundy[x][y];
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
