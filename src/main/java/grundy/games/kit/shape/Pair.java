package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** A game that is two numbers on a line. */
public record Pair(int first, int second) implements Game {
  @Override
  public String text() {
    return first + " " + second + "\n";
  }

  /** The bounds of the two numbers. */
  public record Bounds(Bound first, Bound second) implements Format<Pair> {
    @Override
    public List<Bound> bounds() {
      return List.of(first, second);
    }

    @Override
    public Pair read(InputReader in) {
      return new Pair(in.nextInt(first), in.lone(second));
    }

    @Override
    public Shrinker shrinker() {
      return new PairShrinker(this);
    }
  }
}
