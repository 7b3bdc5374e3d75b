import java.util.Scanner;

// The table ends at 120 coins, and the tallest towers need 121.
public class TableOneTooSmall {

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    long[] tallest = new long[121];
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
