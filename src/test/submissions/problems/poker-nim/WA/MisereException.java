import java.util.Arrays;
import java.util.Scanner;

// Carries over the all-ones exception from the game in which the last stone loses.
public class MisereException {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      int xor = 0;
      for (int pile : piles) xor ^= pile;
      if (Arrays.stream(piles).allMatch(pile -> pile == 1)) xor ^= 1;
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
