import java.util.Scanner;

// Losing cells leave remainder 1 or 2; this counts remainder 0 as well.
public class RemainderZeroLoses {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int x = in.nextInt();
      int y = in.nextInt();
      System.out.println(x % 4 <= 2 && y % 4 <= 2 ? "Second" : "First");
    }
  }
}
