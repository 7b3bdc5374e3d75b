import java.util.Scanner;

// The table has no entry for one million.
public class TableOneTooSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[] secondWins = new boolean[1000000];
    for (int i = 8; i < secondWins.length; i += 8) secondWins[i] = true;
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(!secondWins[n] ? "First" : "Second");
    }
  }
}
