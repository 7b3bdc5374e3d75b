import java.util.Scanner;

// Takes an empty pile for the end of the list.
public class StopsAtEmptyPile {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      int xor = 0;
      for (int pile : piles) {
        if (pile == 0) break;
        xor ^= pile;
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
