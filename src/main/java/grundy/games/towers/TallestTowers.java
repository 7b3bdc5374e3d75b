package grundy.games.towers;

import java.util.ArrayList;
import java.util.List;

/** The tallest tower that each number of coins settles, up to the first that passes the bound. */
final class TallestTowers {
  static final long MAX_HEIGHT = 1_000_000_000_000_000_000L;

  private final List<Long> heights = new ArrayList<>(List.of(1L, 1L, 1L, 1L));

  TallestTowers() {
    while (heights.get(heights.size() - 1) < MAX_HEIGHT) {
      heights.add(row(heights.size()).stream().mapToLong(Long::longValue).sum());
    }
  }

  /** By the number of coins. */
  List<Long> heights() {
    return heights;
  }

  /** The tallest row that so many coins settle, whichever tower of it is kept. */
  List<Long> row(int coins) {
    List<Long> row = new ArrayList<>();
    for (int k = 1; k * k <= coins; k++) {
      row.add(heights.get(coins - k * k));
    }
    return row;
  }
}
