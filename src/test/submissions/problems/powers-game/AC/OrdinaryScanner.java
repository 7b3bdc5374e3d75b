import java.util.Scanner;

// The ordinary solution: Scanner, and one println a game.
public class OrdinaryScanner {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(n % 8 != 0 ? "First" : "Second");
    }
  }
}
