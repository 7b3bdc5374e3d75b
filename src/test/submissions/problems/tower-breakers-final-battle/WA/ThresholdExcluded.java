import java.util.Scanner;

// Pays a coin too many when the height is exactly the tallest that the coins settle.
public class ThresholdExcluded {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long[] tallest = new long[123];
    tallest[0] = 1;
    for (int c = 1; c < tallest.length; c++) {
      for (int k = 1; k * k <= c; k++) tallest[c] += tallest[c - k * k];
    }
    int games = in.nextInt();
    while (games-- > 0) {
      long n = in.nextLong();
      int coins = 0;
      while (tallest[coins] <= n) coins++;
      System.out.println(coins);
    }
  }
}
