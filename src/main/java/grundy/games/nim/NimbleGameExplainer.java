package grundy.games.nim;

import grundy.games.kit.explain.HeapMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.shape.Piles;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Nimble, as Nim with a pile for each coin. */
final class NimbleGameExplainer extends SumExplainer<Piles, Long> {
  static final HeapMoves COINS =
      new HeapMoves(
          "coin on square ", (from, to) -> "move a coin from square " + from + " to " + to);

  @Override
  protected SumGame<Long> asSum(Piles game) {
    List<Long> counts = game.sizes().longs();
    String description =
        counts.size() == 1
            ? "One square, with " + Prose.count(counts.get(0), "coin") + "."
            : "Coins on squares 0 to " + (counts.size() - 1) + ": " + Prose.listOf(counts) + ".";
    return new SumGame<>(description, COINS, coins(counts), Picture.Kind.STRIP, counts);
  }

  @Override
  protected List<Passage> theory(Piles game, SumGame<Long> sum) {
    return sum.theory(
        "A coin can go to any lower square, so it is a Nim pile as large as its square's"
            + " number. Only whether a square holds an odd number of coins matters.");
  }

  static Position<Long> coins(List<Long> counts) {
    Map<Long, Long> coins = new LinkedHashMap<>();
    for (int square = 0; square < counts.size(); square++) {
      if (counts.get(square) > 0) {
        coins.put((long) square, counts.get(square));
      }
    }
    return new Position<>(coins);
  }
}
