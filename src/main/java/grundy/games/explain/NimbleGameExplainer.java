package grundy.games.explain;

import grundy.games.shape.Piles;
import grundy.problem.Passage;
import grundy.problem.Picture;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** Nimble, as Nim with a pile for each coin. */
public final class NimbleGameExplainer extends SumExplainer<Piles, Long> {
  private static final Heaps COINS =
      new Heaps("coin on square ", (from, to) -> "move a coin from square " + from + " to " + to);

  public NimbleGameExplainer() {
    super(Piles.class, Players.ORDINAL);
  }

  @Override
  Setup<Long> setUp(Piles game) {
    List<Long> counts = Prose.longs(game.sizes());
    Map<Long, Long> coins = new LinkedHashMap<>();
    for (int square = 0; square < counts.size(); square++) {
      if (counts.get(square) > 0) {
        coins.put((long) square, counts.get(square));
      }
    }
    String description =
        counts.size() == 1
            ? "One square, with " + Prose.count(counts.get(0), "coin") + "."
            : "Coins on squares 0 to " + (counts.size() - 1) + ": " + Prose.listOf(counts) + ".";
    return new Setup<>(description, COINS, new Position<>(coins), Picture.Kind.STRIP, counts);
  }

  @Override
  List<Passage> theory(Piles game, Setup<Long> setup) {
    return SumTheory.of(setup)
        .after(
            "A coin can go to any lower square, so it is a Nim pile as large as its square's"
                + " number. Only whether a square holds an odd number of coins matters.");
  }
}
