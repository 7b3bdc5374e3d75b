import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.io.InputStream;
import java.io.PrintStream;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.StringTokenizer;

/**
 * Tower Breakers: The Final Battle: split a tower into a row; keeping the k-th piece costs k².
 *
 * <p><b>Method.</b> Turn the question round, and find the tallest tower that c coins can settle.
 * With fewer than 4 that is height 1, since a split needs a second piece. From 4 on it is the sum
 * of the tallest for c - k², over all k with k² ≤ c. The answer is the first c that reaches n.
 *
 * <p><b>Proof.</b> A split costs at most c exactly when, for each k, the k-th piece can be settled
 * with c - k² coins. A lower tower never costs more, so the tallest tower makes every piece as tall
 * as it may be.
 *
 * <p><b>Cost.</b> O(c√c) a game, where the answer c is at most 121. Heights need a long, and are
 * too large to pass through a double unchanged.
 */
public final class TowerBreakersFinalBattle {
  private static final int CHEAPEST_SPLIT = 4;

  private TowerBreakersFinalBattle() {}

  static int coins(long height) {
    List<Long> tallest = new ArrayList<>(Collections.nCopies(CHEAPEST_SPLIT, 1L));
    for (int coins = CHEAPEST_SPLIT; ; coins++) {
      long total = 0;
      for (int k = 1; k * k <= coins; k++) {
        total += tallest.get(coins - k * k);
      }
      if (total >= height) {
        return coins;
      }
      tallest.add(total);
    }
  }

  public static void solve(InputStream input, PrintStream output) throws IOException {
    StringTokenizer in = new StringTokenizer(new String(input.readAllBytes(), UTF_8));
    StringBuilder answers = new StringBuilder();
    for (int games = Integer.parseInt(in.nextToken()); games > 0; games--) {
      answers.append(coins(Long.parseLong(in.nextToken()))).append('\n');
    }
    output.print(answers);
    output.flush();
  }

  public static void main(String[] args) throws IOException {
    solve(System.in, System.out);
  }
}
