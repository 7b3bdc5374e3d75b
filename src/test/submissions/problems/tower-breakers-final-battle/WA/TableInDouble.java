import java.util.Scanner;

// Keeps heights in double, which blurs the thresholds above 2^53.
public class TableInDouble {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    double[] tallest = new double[123];
    tallest[0] = 1;
    for (int c = 1; c < tallest.length; c++) {
      for (int k = 1; k * k <= c; k++) tallest[c] += tallest[c - k * k];
    }
    int games = in.nextInt();
    while (games-- > 0) {
      long n = in.nextLong();
      int coins = 0;
      while (tallest[coins] < n) coins++;
      System.out.println(coins);
    }
  }
}
