package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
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
    public List<Bound> bounds() {
      return List.of(count, size);
    }

    @Override
    public Piles read(InputReader in) {
      return new Piles(in.lines(1, in.lone(count), size));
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
