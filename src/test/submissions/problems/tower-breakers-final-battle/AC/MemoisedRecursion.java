import java.io.BufferedReader;
import java.io.IOException;
import java.io.InputStreamReader;
import java.util.HashMap;
import java.util.Map;

// Reads by line, and remembers the tallest tower for each number of coins in a map.
public class MemoisedRecursion {
  static final Map<Integer, Long> memo = new HashMap<>();

  static long tallest(int coins) {
    if (coins == 0) return 1;
    if (memo.containsKey(coins)) return memo.get(coins);
    long sum = 0;
    for (int k = 1; k * k <= coins; k++) sum += tallest(coins - k * k);
    memo.put(coins, sum);
    return sum;
  }

  public static void main(String[] args) throws IOException {
    BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    int games = Integer.parseInt(in.readLine());
    while (games-- > 0) {
      long n = Long.parseLong(in.readLine());
      int coins = 0;
      while (tallest(coins) < n) coins++;
      System.out.println(coins);
    }
  }
}
