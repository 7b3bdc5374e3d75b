import java.util.Scanner;

// Fills a table at the start, one diagonal after another.
public class TableByDiagonals {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[][] wins = new boolean[16][16];
    for (int sum = 2; sum <= 30; sum++) {
      for (int x = Math.max(1, sum - 15); x <= Math.min(15, sum - 1); x++) {
        int y = sum - x;
        for (int[] move : MOVES) {
          int nx = x + move[0];
          int ny = y + move[1];
          if (nx < 1 || ny < 1 || nx > 15 || ny > 15) continue;
          if (!wins[nx][ny]) wins[x][y] = true;
        }
      }
    }
    int games = in.nextInt();
    while (games-- > 0) {
      int x = in.nextInt();
      int y = in.nextInt();
      System.out.println(wins[x][y] ? "First" : "Second");
    }
  }
}
