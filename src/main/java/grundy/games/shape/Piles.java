package grundy.games.shape;

import grundy.problem.Game;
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
  }
}
