package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Draw;
import grundy.games.family.Recipe;
import grundy.games.family.Singles;
import grundy.games.shape.Bound;
import grundy.games.shape.Single;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import java.util.List;

/** Powers of two that get signs in turn, for or against a multiple of 17. */
public final class PowersGameProblem implements Definition<Single> {
  private static final int PERIOD = 8;
  private static final int MODULUS = 17;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 1_000_000);
  }

  @Override
  public Single.Bounds format() {
    return new Single.Bounds(new Bound("n", 1, 1_000_000));
  }

  @Override
  public MethodForm method() {
    return Signature.method("String", "powersGame", Signature.number("n"));
  }

  @Override
  public Limits limits() {
    return HEAVY;
  }

  @Override
  public List<Recipe<Single>> recipes() {
    Singles numbers = new Singles(format().n(), 9, 100);
    return List.of(
        // At full size this is every game there is.
        numbers.ascending().at(SMALL, LARGE, MAX),
        numbers.descending().at(LARGE),
        Recipe.longestText(
            draw -> new Single(numbers.most(draw) / PERIOD * PERIOD),
            draw -> new Single(numbers.most(draw) / PERIOD * PERIOD - 1)),
        numbers.random().at(TINY, LARGE),
        numbers.bounds().at(LARGE),
        numbers.powersOfTwo().at(LARGE),
        Recipe.of(
            "multiples-of-eight",
            "The second player's wins, and numbers just off them",
            draw ->
                numbers.clamped(
                    draw, multiple(draw, numbers, PERIOD) + draw.oneOf(0, 0, 0, 0, -1, 1, 2, 4)),
            TINY,
            SMALL,
            LARGE),
        Recipe.of(
            "multiples-of-seventeen",
            "Multiples of the modulus, which is not the period, among multiples of 8",
            draw -> numbers.clamped(draw, multiple(draw, numbers, draw.oneOf(MODULUS, PERIOD))),
            LARGE));
  }

  private static long multiple(Draw draw, Singles numbers, int factor) {
    return factor * draw.betweenLongs(1, Math.max(1, numbers.most(draw) / factor));
  }
}
