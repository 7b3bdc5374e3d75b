import java.util.Scanner;

// Takes the period for 4, because 2^4 is -1 modulo 17.
public class PeriodOfFour {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(n % 4 != 0 ? "First" : "Second");
    }
  }
}
