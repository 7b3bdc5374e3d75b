import java.util.Scanner;

// Looks for a divisor below m / 2, and so finds none for heights 2 and 3.
public class HalfHeightNotTried {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int m = in.nextInt();
      boolean canMove = false;
      for (int d = 1; d < m / 2 && !canMove; d++) canMove = m % d == 0;
      System.out.println(canMove && n % 2 == 1 ? 1 : 2);
    }
  }
}
