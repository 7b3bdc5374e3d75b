import java.util.Scanner;

// Knows that a single stone loses, and otherwise plays plain Nim.
public class ExceptionForOnePileOnly {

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
      boolean firstWins = xor != 0 && !(n == 1 && allOnes);
      System.out.println(firstWins ? "First" : "Second");
    }
  }
}
