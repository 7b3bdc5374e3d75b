package grundy.games.shape;

import grundy.problem.Game;
import java.util.List;

/** Two arrays of one length: what each index is worth to the first player and to the second. */
public record Scores(Ints first, Ints second) implements Game {
  @Override
  public String text() {
    return first.size() + "\n" + first.line() + second.line();
  }

  /** The bounds of the length and of each value. */
  public record Bounds(Bound count, Bound value) implements Format<Scores> {
    @Override
    public List<Bound> bounds() {
      return List.of(count, value);
    }

    @Override
    public Scores read(InputReader in) {
      int n = in.lone(count);
      return new Scores(in.lines(1, n, value), in.lines(1, n, value));
    }
  }
}
