import java.util.Scanner;

// Once a game has had a large pile, no later game counts as all ones.
public class FlagNotReset {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean allOnes = true;
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      for (int i = 0; i < n; i++) {
        int pile = in.nextInt();
        xor ^= pile;
        if (pile > 1) allOnes = false;
      }
      boolean firstWins = allOnes ? n % 2 == 0 : xor != 0;
      System.out.println(firstWins ? "First" : "Second");
    }
  }
}
