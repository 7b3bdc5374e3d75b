import java.util.Scanner;

// Takes the period for 16, from Fermat's little theorem.
public class PeriodOfSixteen {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      System.out.println(n % 16 != 0 ? "First" : "Second");
    }
  }
}
