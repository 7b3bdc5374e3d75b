import java.util.Arrays;
import java.util.Scanner;

/** Takes the whole of the first pile that has stones. */
public class TakesAPile {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[in.nextInt()];
    Arrays.setAll(piles, pile -> in.nextInt());
    while (true) {
      int pile = 0;
      while (piles[pile] == 0) {
        pile++;
      }
      int stones = piles[pile];
      System.out.println((pile + 1) + " " + stones);
      piles[pile] -= stones;
      if (Arrays.stream(piles).sum() == 0) {
        return;
      }
      piles[in.nextInt() - 1] -= in.nextInt();
    }
  }
}
