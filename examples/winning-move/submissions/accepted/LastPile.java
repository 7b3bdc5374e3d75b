import java.util.Scanner;

/** Moves in the last pile that allows a winning move. */
public class LastPile {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[in.nextInt()];
    int sum = 0;
    for (int i = 0; i < piles.length; i++) {
      piles[i] = in.nextInt();
      sum ^= piles[i];
    }
    String move = "lose";
    for (int i = 0; i < piles.length; i++) {
      if ((piles[i] ^ sum) < piles[i]) {
        move = (i + 1) + " " + (piles[i] - (piles[i] ^ sum));
      }
    }
    System.out.println(move);
  }
}
