import java.util.Scanner;

// Detects all ones by the sum of the piles, which overflows int.
public class SumOverflows {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      int n = in.nextInt();
      int xor = 0;
      int sum = 0;
      for (int i = 0; i < n; i++) {
        int pile = in.nextInt();
        xor ^= pile;
        sum += pile;
      }
      boolean firstWins = sum <= n ? n % 2 == 0 : xor != 0;
      System.out.println(firstWins ? "First" : "Second");
    }
  }
}
