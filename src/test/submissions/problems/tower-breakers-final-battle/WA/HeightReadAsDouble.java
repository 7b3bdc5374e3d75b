import java.util.Scanner;

// Reads the height through a double, which rounds large ones.
public class HeightReadAsDouble {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long[] tallest = new long[123];
    tallest[0] = 1;
    for (int c = 1; c < tallest.length; c++) {
      for (int k = 1; k * k <= c; k++) tallest[c] += tallest[c - k * k];
    }
    int games = in.nextInt();
    while (games-- > 0) {
      long n = (long) Double.parseDouble(in.next());
      int coins = 0;
      while (tallest[coins] < n) coins++;
      System.out.println(coins);
    }
  }
}
