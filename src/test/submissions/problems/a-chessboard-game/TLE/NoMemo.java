import java.util.Scanner;

// Right, but searches the whole game tree in every game.
public class NoMemo {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};

  static boolean wins(int x, int y) {
    boolean result = false;
    for (int[] move : MOVES) {
      int nx = x + move[0];
      int ny = y + move[1];
      if (nx < 1 || ny < 1 || nx > 15 || ny > 15) continue;
      if (!wins(nx, ny)) result = true;
    }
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
