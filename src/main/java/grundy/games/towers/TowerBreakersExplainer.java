package grundy.games.towers;

import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.model.Players;
import grundy.games.kit.shape.Pair;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.Map;

/** Equal towers, by mirroring. */
final class TowerBreakersExplainer extends SumExplainer<Pair, Long> {
  private static final String MIRRORING =
      "Equal towers pair off. Whatever one player does to a tower, the other does to its twin, so"
          + " the one who mirrors always has a move, and makes the last.";

  TowerBreakersExplainer() {
    super(Players.NUMBERED);
  }

  @Override
  protected SumGame<Long> asSum(Pair game) {
    long count = game.first();
    long height = game.second();
    return new SumGame<>(
        Prose.capital(Prose.count(count, "tower")) + " of height " + height + ".",
        TowerMoves.LOWERED,
        new Position<>(Map.of(height, count)),
        Picture.Kind.EQUAL_TOWERS,
        List.of(count, height));
  }

  @Override
  protected List<Passage> theory(Pair game, SumGame<Long> sum) {
    String here;
    if (game.second() == 1) {
      here =
          "Height 1 is the exception: it has no smaller divisor, so Player 1 cannot move at all.";
    } else if (game.first() % 2 == 0) {
      here = "The number of towers is even, so Player 2 mirrors from the start.";
    } else {
      here =
          "The number of towers is odd. Player 1 puts one out of play by lowering it to 1, and is"
              + " then the one who mirrors.";
    }
    return List.of(Passage.of(MIRRORING), Passage.of(here), sum.working());
  }
}
