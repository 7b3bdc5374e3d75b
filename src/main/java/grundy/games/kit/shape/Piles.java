package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shrink.RowShrinker;
import grundy.games.kit.shrink.RowSteps;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** A row of piles, of towers, or of squares with coins on them. */
public record Piles(Ints sizes) implements Game {
  @Override
  public String text() {
    return sizes.size() + "\n" + sizes.line();
  }

  /** The bounds of how many piles there are, and of each one's size. */
  public record Bounds(Bound count, Bound size) implements Format<Piles> {
    @Override
    public Piles game(long[] numbers) {
      return new Piles(Ints.after(1, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return new RowShrinker(
          new RowSteps(count, size, 1), game -> ((Piles) game).sizes(), Piles::new);
    }

    @Override
    public String typedCounts(List<String> numbers) {
      return Integer.toString(numbers.size());
    }
  }
}
