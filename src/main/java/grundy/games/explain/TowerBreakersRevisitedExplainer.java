package grundy.games.explain;

import grundy.games.shape.Piles;
import grundy.problem.Passage;
import grundy.problem.Picture;
import java.util.List;

/** Towers that are lowered, as Nim on their prime factors. */
public final class TowerBreakersRevisitedExplainer extends SumExplainer<Piles, Long> {
  public TowerBreakersRevisitedExplainer() {
    super(Piles.class, Players.NUMBERED);
  }

  static Setup<Long> towers(Piles game, Towers parts) {
    List<Long> heights = Prose.longs(game.sizes());
    return new Setup<>(
        Towers.describe(heights), parts, Position.of(heights), Picture.Kind.TOWERS, heights);
  }

  @Override
  Setup<Long> setUp(Piles game) {
    return towers(game, Towers.LOWERED);
  }

  @Override
  List<Passage> theory(Piles game, Setup<Long> setup) {
    return SumTheory.of(setup)
        .after(
            "A move takes one or more prime factors from a height, so a tower is a Nim pile of its"
                + " prime factors, counted with repeats.");
  }
}
