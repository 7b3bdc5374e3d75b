import java.util.Scanner;

// The ordinary solution: Scanner, and one println a game.
public class OrdinaryScanner {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int m = in.nextInt();
      System.out.println(m > 1 && n % 2 == 1 ? 1 : 2);
    }
  }
}
