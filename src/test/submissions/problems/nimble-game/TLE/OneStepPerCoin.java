import java.util.Scanner;

// Right, but takes the XOR once for every coin.
public class OneStepPerCoin {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] coins = new int[n];
      for (int i = 0; i < n; i++) coins[i] = in.nextInt();
      int xor = 0;
      for (int i = 0; i < coins.length; i++) {
        for (long coin = 0; coin < coins[i]; coin++) xor ^= i;
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
