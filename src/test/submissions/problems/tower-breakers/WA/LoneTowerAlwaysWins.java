import java.util.Scanner;

// Gives a single tower to the first player even when its height is 1.
public class LoneTowerAlwaysWins {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int m = in.nextInt();
      System.out.println(n == 1 || (m > 1 && n % 2 == 1) ? 1 : 2);
    }
  }
}
