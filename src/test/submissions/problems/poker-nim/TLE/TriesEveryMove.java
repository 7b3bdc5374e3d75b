import java.util.Scanner;

// Right, but tries every removal in search of one that leaves an XOR of zero.
public class TriesEveryMove {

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
      boolean found = false;
      for (int pile : piles) {
        for (long left = 0; left < pile; left++) {
          if ((xor ^ pile ^ left) == 0) found = true;
        }
      }
      System.out.println(found ? "First" : "Second");
    }
  }
}
