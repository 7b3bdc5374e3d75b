import java.util.Scanner;

// Fills the table up to 999999 only.
public class LastEntryNotFilled {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[] secondWins = new boolean[1000001];
    for (int i = 8; i < 1000000; i += 8) secondWins[i] = true;
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(!secondWins[n] ? "First" : "Second");
    }
  }
}
