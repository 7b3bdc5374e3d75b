import java.util.Scanner;

// Balances six binary columns, though sizes need seven.
public class SixBitsOnly {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      boolean balanced = true;
      for (int bit = 0; bit < 6; bit++) {
        int ones = 0;
        for (int pile : piles) ones += (pile >> bit) & 1;
        if (ones % 2 == 1) balanced = false;
      }
      System.out.println(!balanced ? "First" : "Second");
    }
  }
}
