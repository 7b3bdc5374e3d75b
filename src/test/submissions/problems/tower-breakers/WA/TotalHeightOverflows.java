import java.util.Scanner;

// Asks whether any block can be removed, with a product that overflows int.
public class TotalHeightOverflows {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int m = in.nextInt();
      System.out.println(n * m - n > 0 && n % 2 == 1 ? 1 : 2);
    }
  }
}
