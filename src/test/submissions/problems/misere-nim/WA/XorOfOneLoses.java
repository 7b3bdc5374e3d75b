import java.util.Scanner;

// Takes an XOR of 1 for a loss even when there are large piles.
public class XorOfOneLoses {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      boolean allOnes = true;
      for (int i = 0; i < n; i++) {
        int pile = in.nextInt();
        xor ^= pile;
        if (pile > 1) allOnes = false;
      }
      boolean firstWins = allOnes ? n % 2 == 0 : xor > 1;
      System.out.println(firstWins ? "First" : "Second");
    }
  }
}
