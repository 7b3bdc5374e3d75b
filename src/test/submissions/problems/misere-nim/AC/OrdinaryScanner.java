import java.util.Scanner;

// The ordinary solution: Scanner, and one println a game.
public class OrdinaryScanner {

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
      boolean firstWins = allOnes ? n % 2 == 0 : xor != 0;
      System.out.println(firstWins ? "First" : "Second");
    }
  }
}
