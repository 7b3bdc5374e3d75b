package grundy.games.problems;

import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Recipe;
import grundy.games.family.Singles;
import grundy.games.shape.Bound;
import grundy.games.shape.Single;
import grundy.problem.MethodForm;
import java.util.List;

/** One heap, from which a move takes 2, 3 or 5 stones. */
public final class GameOfStonesProblem implements Definition<Single> {
  private static final int PERIOD = 7;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public Single.Bounds format() {
    return new Single.Bounds(new Bound("n", 1, 100));
  }

  @Override
  public MethodForm method() {
    return Signature.method("String", "gameOfStones", Signature.number("n"));
  }

  @Override
  public List<Recipe<Single>> recipes() {
    Singles heaps = new Singles(format().n(), 12, 30);
    return List.of(
        heaps.ascending().at(TINY, SMALL, MAX),
        heaps.descending().at(SMALL, MAX),
        heaps.random().at(TINY, SMALL, MAX),
        heaps.bounds().at(SMALL, MAX),
        Recipe.of(
            "losing-heaps",
            "The two losing heaps of each period, and their neighbours",
            draw ->
                heaps.clamped(
                    draw,
                    PERIOD * draw.betweenLongs(0, heaps.most(draw) / PERIOD)
                        + draw.oneOf(-1, 0, 0, 1, 1, 2)),
            SMALL,
            MAX));
  }
}
