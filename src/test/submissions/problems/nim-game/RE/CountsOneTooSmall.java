import java.util.Scanner;

// Counts piles by size in a table with no entry for 100.
public class CountsOneTooSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] piles = new int[n];
      for (int i = 0; i < n; i++) piles[i] = in.nextInt();
      int[] count = new int[100];
      for (int pile : piles) count[pile]++;
      int xor = 0;
      for (int size = 0; size < count.length; size++) {
        if (count[size] % 2 == 1) xor ^= size;
      }
      System.out.println(xor != 0 ? "First" : "Second");
    }
  }
}
