import java.util.Scanner;

// Fills the table up to 99 only.
public class LastEntryNotFilled {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    boolean[] wins = new boolean[101];
    for (int i = 2; i < 100; i++) {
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
