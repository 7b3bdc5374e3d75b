import java.util.Scanner;

// Checks only the near edges, so a move can leave the table.
public class NoFarEdge {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};
  static final Boolean[][] memo = new Boolean[16][16];

  static boolean wins(int x, int y) {
    if (memo[x][y] != null) return memo[x][y];
    boolean result = false;
    for (int[] move : MOVES) {
      int nx = x + move[0];
      int ny = y + move[1];
      if (nx < 1 || ny < 1) continue;
      if (!wins(nx, ny)) result = true;
    }
    memo[x][y] = result;
    return result;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int x = in.nextInt();
      int y = in.nextInt();
      System.out.println(wins(x, y) ? "First" : "Second");
    }
  }
}
