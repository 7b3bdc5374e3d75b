import java.util.Scanner;

// Keeps the odd squares as bits of a long, which has room for only 64.
public class OddSquaresInOneLong {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] coins = new int[n];
      for (int i = 0; i < n; i++) coins[i] = in.nextInt();
      int xor = 0;
      long odd = 0;
      for (int i = 0; i < n; i++) {
        if (coins[i] % 2 == 1) odd |= 1L << i;
      }
      for (int i = 0; i < n; i++) {
        if ((odd >> i & 1) == 1) xor ^= i;
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
