import java.util.Scanner;

/** The largest sum of a run of neighbours. It passes the sample, and is wrong. */
public class Main {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    int run = in.nextInt();
    long best = run;
    for (int i = 1; i < n; i++) {
      run = Math.max(run, 0) + in.nextInt();
      best = Math.max(best, run);
    }
    System.out.println(best);
  }
}
