package grundy.games.explain;

import grundy.games.shape.Piles;
import grundy.problem.Passage;
import java.util.List;

/** Towers that are split into equal ones. */
public final class TowerBreakersAgainExplainer extends SumExplainer<Piles, Long> {
  public TowerBreakersAgainExplainer() {
    super(Piles.class, Players.NUMBERED);
  }

  @Override
  Setup<Long> setUp(Piles game) {
    return TowerBreakersRevisitedExplainer.towers(game, Towers.SPLIT);
  }

  @Override
  List<Passage> theory(Piles game, Setup<Long> setup) {
    return SumTheory.of(setup)
        .after(
            "An even number of equal towers is worth 0, and an odd number as much as one of them."
                + " So a tower is worth the count of its odd prime factors, with repeats, plus 1 if"
                + " its height is even.");
  }
}
