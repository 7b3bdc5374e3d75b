package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.shrink.LowerValues;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** A game that is two numbers on a line. */
public record Pair(int first, int second) implements Game {
  @Override
  public String text() {
    return first + " " + second + "\n";
  }

  /** The bounds of the two numbers. */
  public record Bounds(Bound first, Bound second) implements Format<Pair>, Shrinker {
    @Override
    public Pair game(long[] numbers) {
      return new Pair((int) numbers[0], (int) numbers[1]);
    }

    @Override
    public Shrinker shrinker() {
      return this;
    }

    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() == 2, numbers, first.name() + " and " + second.name());
      return "";
    }

    /** Lowers the numbers: each alone, both together, or one at the other's cost. */
    @Override
    public Iterable<Game> smaller(Game game) {
      long first = ((Pair) game).first();
      long second = ((Pair) game).second();
      List<Long> firsts = LowerValues.than(first, this.first.min());
      List<Long> seconds = LowerValues.than(second, this.second.min());
      Steps<Game> steps = new Steps<>();
      steps.add(firsts.size(), i -> pair(firsts.get(i), second));
      steps.add(seconds.size(), i -> pair(first, seconds.get(i)));
      steps.add(firsts.size(), i -> pair(firsts.get(i), second - first + firsts.get(i)));
      // These keep the product, which a bug of overflow depends on.
      steps.add(firsts.size(), 2, (i, up) -> pair(firsts.get(i), share(game, firsts.get(i)) + up));
      steps.add(
          seconds.size(), 2, (i, up) -> pair(share(game, seconds.get(i)) + up, seconds.get(i)));
      steps.add(1, i -> pair(second, first));
      return Steps.below(game, steps);
    }

    private static long share(Game game, long factor) {
      return (long) ((Pair) game).first() * ((Pair) game).second() / Math.max(1, factor);
    }

    private @Nullable Game pair(long first, long second) {
      boolean valid = this.first.contains(first) && this.second.contains(second);
      return valid ? new Pair((int) first, (int) second) : null;
    }

    @Override
    public List<Game> smallest(int length, int most) {
      return length == 1
          ? Tuples.first(most, List.of(first, second), row -> new Pair(row.get(0), row.get(1)))
          : List.of();
    }
  }
}
