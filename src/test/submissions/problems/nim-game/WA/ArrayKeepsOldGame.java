import java.util.Scanner;

// Keeps one array for all games and reads all of it, so a longer game leaks into a shorter one.
public class ArrayKeepsOldGame {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[100];
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      int xor = 0;
      for (int pile : piles) xor ^= pile;
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
