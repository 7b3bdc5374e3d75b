import java.util.Arrays;
import java.util.Scanner;

/** Always leaves a nim-sum of zero. */
public class NimSum {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[in.nextInt()];
    Arrays.setAll(piles, pile -> in.nextInt());
    while (true) {
      int sum = Arrays.stream(piles).reduce(0, (a, b) -> a ^ b);
      int pile = 0;
      while ((piles[pile] ^ sum) > piles[pile]) {
        pile++;
      }
      int stones = piles[pile] - (piles[pile] ^ sum);
      System.out.println((pile + 1) + " " + stones);
      piles[pile] -= stones;
      if (Arrays.stream(piles).sum() == 0) {
        return;
      }
      piles[in.nextInt() - 1] -= in.nextInt();
    }
  }
}
