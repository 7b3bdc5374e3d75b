package grundy.games.towers;

import grundy.games.kit.explain.PlayoutRecorder;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.model.Players;
import grundy.games.kit.shape.Single;
import grundy.io.Words;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import grundy.problem.explanation.Playout;
import java.util.ArrayList;
import java.util.List;

/** The splitting of one tower, by the tallest tower that each sum of coins settles. */
final class FinalBattleExplainer implements Explainer {
  private static final int MAX_ROWS = 8;
  private static final String IDEA =
      "Turn the question round: let H(c) be the tallest tower that c coins settle. If Player 2"
          + " keeps the k-th tower, c−k² coins are left, so that tower may be H(c−k²) high."
          + " Hence H(c) = H(c−1) + H(c−4) + H(c−9) + …, and H is 1 below 4 coins.";

  private final TallestTowers towers = new TallestTowers();
  private final List<Long> tallest = towers.heights();

  @Override
  public Explanation explain(Game game) {
    long height = ((Single) game).n();
    int coins = price(height);
    List<Long> row = split(height);
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("c", "Terms", "H(c)"));
    for (int c = Math.max(4, coins - MAX_ROWS + 1); c <= coins; c++) {
      table.add(List.of(Integer.toString(c), terms(c), Long.toString(tallest.get(c))));
    }
    String conclusion =
        ("H(" + (coins - 1) + ") = " + tallest.get(coins - 1) + " is less than " + height)
            + (" and H(" + coins + ") = " + tallest.get(coins) + " is not, so the price is ")
            + (coins + ". Player 1 fills the row from the left, each tower as high as it may be.");
    return new Explanation(
        Integer.toString(coins),
        ("One tower of height " + height + ". Player 1 pays " + coins + " coins, and no split")
            + (" costs less: " + words(height, row) + "."),
        List.of(new Passage(IDEA, table), Passage.of(conclusion)),
        new Picture(Picture.Kind.SPLIT, List.of(height), row));
  }

  @Override
  public Playout playOut(Game game) {
    PlayoutRecorder recorder = new PlayoutRecorder(Players.NUMBERED);
    long paid = 0;
    for (long height = ((Single) game).n(); height > 1; ) {
      List<Long> row = split(height);
      recorder.add(words(height, row), row, Words.count(row.size(), "tower"));
      int kept = 1;
      for (int k = 2; k <= row.size(); k++) {
        if (k * k + price(row.get(k - 1)) >= kept * kept + price(row.get(kept - 1))) {
          kept = k;
        }
      }
      height = row.get(kept - 1);
      long fee = (long) kept * kept;
      paid += fee;
      recorder.add(
          "keep tower " + kept + ", of height " + height + ", for " + Words.count(fee, "coin"),
          Prose.longs(kept),
          paid + " paid");
    }
    return recorder.end("The height is 1, and Player 2 has been paid " + paid + " coins.");
  }

  int price(long height) {
    int coins = 0;
    while (tallest.get(coins) < height) {
      coins++;
    }
    return coins;
  }

  List<Long> split(long height) {
    List<Long> row = new ArrayList<>();
    long rest = height;
    for (long most : towers.row(price(height))) {
      if (rest > 0) {
        row.add(Math.min(rest, most));
        rest -= most;
      }
    }
    return row;
  }

  /** The numbers while they are short, and else their names. */
  private String terms(int coins) {
    String numbers = String.join(" + ", towers.row(coins).stream().map(String::valueOf).toList());
    return numbers.length() <= 40
        ? numbers
        : "H(" + (coins - 1) + ") + H(" + (coins - 4) + ") + H(" + (coins - 9) + ") + …";
  }

  static String words(long height, List<Long> row) {
    return "split " + height + " into " + Prose.listOf(row);
  }
}
