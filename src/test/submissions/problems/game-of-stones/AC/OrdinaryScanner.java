import java.util.Scanner;

// The ordinary solution: Scanner, and one println a game.
public class OrdinaryScanner {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[] wins = new boolean[101];
    for (int i = 2; i < wins.length; i++) {
      for (int take : new int[] {2, 3, 5}) {
        if (i >= take && !wins[i - take]) wins[i] = true;
      }
    }
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(wins[n] ? "First" : "Second");
    }
  }
}
