import java.util.Arrays;
import java.util.Scanner;

// Right, but plays out every line of the game.
public class SearchesGameTree {
  static boolean wins(int[] piles) {
    boolean result = Arrays.stream(piles).allMatch(pile -> pile == 0);
    for (int i = 0; i < piles.length; i++) {
      int size = piles[i];
      for (int left = 0; left < size; left++) {
        piles[i] = left;
        if (!wins(piles)) result = true;
      }
      piles[i] = size;
    }
    return result;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      System.out.println(wins(piles) ? "First" : "Second");
    }
  }
}
