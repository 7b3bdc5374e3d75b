import java.util.Scanner;

/** Assumes that the largest pile always allows a winning move. */
public class LargestPile {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int[] piles = new int[in.nextInt()];
    int sum = 0;
    int largest = 0;
    for (int i = 0; i < piles.length; i++) {
      piles[i] = in.nextInt();
      sum ^= piles[i];
      largest = piles[i] > piles[largest] ? i : largest;
    }
    int taken = Math.abs(piles[largest] - (piles[largest] ^ sum));
    System.out.println(sum == 0 ? "lose" : (largest + 1) + " " + taken);
  }
}
