import java.util.Scanner;

// Calls the game over when no coin lies beyond square 0, by a total that overflows int.
public class TotalOverflows {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] coins = new int[n];
      for (int i = 0; i < n; i++) coins[i] = in.nextInt();
      int movable = 0;
      for (int i = 1; i < n; i++) movable += coins[i];
      int xor = 0;
      for (int i = 0; i < coins.length; i++) {
        if (coins[i] % 2 == 1) xor ^= i;
      }
      System.out.println(movable > 0 && xor != 0 ? "First" : "Second");
    }
  }
}
