import java.util.Scanner;

/**
 * Change this to a right solution of your problem. Every generated answer comes from it, and no
 * student sees it. Change statement.md, sample1.in and sample1.ans too.
 */
public class Reference {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int n = in.nextInt();
    long sum = 0;
    for (int i = 0; i < n; i++) {
      sum += in.nextInt();
    }
    System.out.println(sum);
  }
}
