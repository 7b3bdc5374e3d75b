import java.util.Scanner;

// The table has no entry for 100 stones.
public class TableOneTooSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[] wins = new boolean[100];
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
