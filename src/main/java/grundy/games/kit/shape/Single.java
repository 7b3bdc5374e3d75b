package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** A game that is one number. */
public record Single(long n) implements Game {
  @Override
  public String text() {
    return n + "\n";
  }

  /** The bound of the number. */
  public record Bounds(Bound n) implements Format<Single> {
    @Override
    public List<Bound> bounds() {
      return List.of(n);
    }

    @Override
    public Single read(InputReader in) {
      Single game = new Single(in.nextLong(n));
      in.endLine();
      return game;
    }

    @Override
    public Shrinker shrinker() {
      return new SingleShrinker(n);
    }
  }
}
