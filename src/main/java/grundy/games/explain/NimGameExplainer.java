package grundy.games.explain;

import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.problem.Passage;
import grundy.problem.Picture;
import java.util.List;

/** Nim, by the nim-sum. */
public final class NimGameExplainer extends SumExplainer<Piles, Long> {
  public NimGameExplainer() {
    super(Piles.class, Players.ORDINAL);
  }

  static Setup<Long> piles(Ints piles, String unit) {
    List<Long> sizes = Prose.longs(piles);
    return new Setup<>(
        Heaps.describe(sizes, unit), Heaps.PILES, Position.of(sizes), Picture.Kind.PILES, sizes);
  }

  @Override
  Setup<Long> setUp(Piles game) {
    return piles(game.sizes(), "stone");
  }

  @Override
  List<Passage> theory(Piles game, Setup<Long> setup) {
    return SumTheory.of(setup)
        .after("A move can leave a pile at any smaller size, so a pile is worth its size.");
  }
}
