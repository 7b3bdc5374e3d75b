import java.util.Scanner;

// Keeps one array for all games and reads all of it, so a longer game leaks into a shorter one.
public class ArrayKeepsOldGame {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] coins = new int[100];
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      for (int i = 0; i < n; i++) coins[i] = in.nextInt();
      int xor = 0;
      for (int i = 0; i < coins.length; i++) {
        if (coins[i] % 2 == 1) xor ^= i;
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
