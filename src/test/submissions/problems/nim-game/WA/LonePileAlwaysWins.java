import java.util.Scanner;

// Gives a single pile to the first player even when it is empty.
public class LonePileAlwaysWins {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      int xor = 0;
      for (int pile : piles) xor ^= pile;
      System.out.println(n == 1 || xor != 0 ? "First" : "Second");
    }
  }
}
