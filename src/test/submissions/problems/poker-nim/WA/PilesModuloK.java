import java.util.Scanner;

// Reads k as a limit on taking, and reduces the piles modulo k + 1.
public class PilesModuloK {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int k = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      int xor = 0;
      for (int pile : piles) xor ^= pile % (k + 1);
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
