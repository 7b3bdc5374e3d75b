import java.util.Scanner;

// Counts sums in a table with no entry for 200000.
public class BucketsOneTooSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int[] a = new int[n];
      for (int i = 0; i < n; i++) a[i] = in.nextInt();
      int[] b = new int[n];
      for (int i = 0; i < n; i++) b[i] = in.nextInt();
      int[] count = new int[200000];
      int lead = 0;
      for (int i = 0; i < n; i++) {
        count[a[i] + b[i]]++;
        lead -= b[i];
      }
      int turn = 0;
      for (int sum = count.length - 1; sum > 0; sum--) {
        for (int i = 0; i < count[sum]; i++) {
          if (turn++ % 2 == 0) lead += sum;
        }
      }
      System.out.println(lead == 0 ? "Tie" : lead > 0 ? "First" : "Second");
    }
  }
}
