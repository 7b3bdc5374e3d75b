import java.util.Scanner;

// The ordinary solution: Scanner, and one println a game.
public class OrdinaryScanner {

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
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
