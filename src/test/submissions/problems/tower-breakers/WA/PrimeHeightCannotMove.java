import java.util.Scanner;

// Forgets that a tower may be lowered to 1, so a prime height looks stuck.
public class PrimeHeightCannotMove {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int m = in.nextInt();
      boolean canMove = false;
      for (int d = 2; d * d <= m; d++) {
        if (m % d == 0) canMove = true;
      }
      System.out.println(canMove && n % 2 == 1 ? 1 : 2);
    }
  }
}
