import java.util.HashMap;
import java.util.Map;
import java.util.Scanner;

// Joins x and y with nothing between them, so (1, 13) and (11, 3) share a key.
public class MemoKeyIsAmbiguous {
  static final int[][] MOVES = {{-2, 1}, {-2, -1}, {1, -2}, {-1, -2}};
  static final Map<String, Boolean> memo = new HashMap<>();

  static boolean wins(int x, int y) {
    String key = "" + x + y;
    if (memo.containsKey(key)) return memo.get(key);
    boolean result = false;
    for (int[] move : MOVES) {
      int nx = x + move[0];
      int ny = y + move[1];
      if (nx < 1 || ny < 1 || nx > 15 || ny > 15) continue;
      if (!wins(nx, ny)) result = true;
    }
    memo.put(key, result);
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
