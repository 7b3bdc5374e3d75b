import java.util.Scanner;

// Tests the sum of all the powers in double, which is exact only for small n.
public class PowerInDouble {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println((Math.pow(2, n + 1) - 2) % 17 != 0 ? "First" : "Second");
    }
  }
}
