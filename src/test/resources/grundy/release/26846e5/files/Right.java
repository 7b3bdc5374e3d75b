import java.util.Scanner;

public class Right {
  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    for (int games = in.nextInt(); games > 0; games--) {
      int sum = 0;
      for (int piles = in.nextInt(); piles > 0; piles--) {
        sum ^= in.nextInt();
      }
      System.out.println(sum == 0 ? "Second" : "First");
    }
  }
}
