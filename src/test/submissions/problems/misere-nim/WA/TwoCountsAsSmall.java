import java.util.Scanner;

// Applies the endgame rule to piles of two as well.
public class TwoCountsAsSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      boolean allSmall = true;
      for (int i = 0; i < n; i++) {
        int pile = in.nextInt();
        xor ^= pile;
        if (pile > 2) allSmall = false;
      }
      boolean firstWins = allSmall ? n % 2 == 0 : xor != 0;
      System.out.println(firstWins ? "First" : "Second");
    }
  }
}
