import java.util.Scanner;

// Right, but tries every order of claiming.
public class FullMinimax {
  static int play(int[] mine, int[] theirs, boolean[] taken, int left) {
    if (left == 0) return 0;
    int best = Integer.MIN_VALUE;
    for (int i = 0; i < taken.length; i++) {
      if (taken[i]) continue;
      taken[i] = true;
      best = Math.max(best, mine[i] - play(theirs, mine, taken, left - 1));
      taken[i] = false;
    }
    return best;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] a = new int[n];
      for (int i = 0; i < n; i++) a[i] = in.nextInt();
      int[] b = new int[n];
      for (int i = 0; i < n; i++) b[i] = in.nextInt();
      int lead = play(a, b, new boolean[n], n);
      System.out.println(lead == 0 ? "Tie" : lead > 0 ? "First" : "Second");
    }
  }
}
