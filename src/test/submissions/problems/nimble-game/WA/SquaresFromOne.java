import java.util.Scanner;

// Numbers the squares from 1.
public class SquaresFromOne {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] coins = new int[n];
      for (int i = 0; i < n; i++) coins[i] = in.nextInt();
      int xor = 0;
      for (int i = 0; i < coins.length; i++) {
        if (coins[i] % 2 == 1) xor ^= i + 1;
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
