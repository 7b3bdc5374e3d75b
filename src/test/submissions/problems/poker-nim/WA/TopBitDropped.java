import java.util.Scanner;

// Balances 29 binary columns, though sizes need 30.
public class TopBitDropped {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      boolean balanced = true;
      for (int bit = 0; bit < 29; bit++) {
        int ones = 0;
        for (int pile : piles) ones += (pile >> bit) & 1;
        if (ones % 2 == 1) balanced = false;
      }
      System.out.println(!balanced ? "First" : "Second");
    }
  }
}
