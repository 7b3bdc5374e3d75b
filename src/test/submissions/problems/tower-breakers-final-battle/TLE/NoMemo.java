import java.util.Scanner;

// Right, but counts the tallest tower one block at a time.
public class NoMemo {
  static long tallest(int coins) {
    if (coins == 0) return 1;
    long sum = 0;
    for (int k = 1; k * k <= coins; k++) sum += tallest(coins - k * k);
    return sum;
  }

  public static void main(String[] args) {
    Scanner in = new Scanner(System.in);
    int games = in.nextInt();
    while (games-- > 0) {
      long n = in.nextLong();
      int coins = 0;
      while (tallest(coins) < n) coins++;
      System.out.println(coins);
    }
  }
}
