import java.util.Scanner;

/**
 * Change this to a mistake that you expect, and add more beside it: grundy verify fails if the cases
 * let one through. Other folders are accepted, time_limit_exceeded and run_time_error.
 */
public class SkipsLast {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long sum = 0;
    for (int i = 0; i < n - 1; i++) {
      sum += in.nextInt();
    }
    System.out.println(sum);
  }
}
