package grundy.games.kit.shape;

import grundy.games.kit.shrink.LowerValues;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Lowers two numbers: each alone, both together, or one at the other's cost. */
record PairShrinker(Pair.Bounds bounds) implements Shrinker {
  @Override
  public Iterable<Game> smaller(Game game) {
    long first = ((Pair) game).first();
    long second = ((Pair) game).second();
    List<Long> firsts = LowerValues.than(first, bounds.first().min());
    List<Long> seconds = LowerValues.than(second, bounds.second().min());
    Steps<Game> steps = new Steps<>();
    steps.add(firsts.size(), i -> pair(firsts.get(i), second));
    steps.add(seconds.size(), i -> pair(first, seconds.get(i)));
    steps.add(firsts.size(), i -> pair(firsts.get(i), second - first + firsts.get(i)));
    // These keep the product, which a bug of overflow depends on.
    steps.add(firsts.size(), 2, (i, up) -> pair(firsts.get(i), share(game, firsts.get(i)) + up));
    steps.add(seconds.size(), 2, (i, up) -> pair(share(game, seconds.get(i)) + up, seconds.get(i)));
    steps.add(1, i -> pair(second, first));
    return Steps.below(game, steps);
  }

  private static long share(Game game, long factor) {
    return (long) ((Pair) game).first() * ((Pair) game).second() / Math.max(1, factor);
  }

  private @Nullable Game pair(long first, long second) {
    boolean valid = bounds.first().contains(first) && bounds.second().contains(second);
    return valid ? new Pair((int) first, (int) second) : null;
  }

  @Override
  public List<Game> smallest(int length, int most) {
    return length == 1
        ? Tuples.first(most, bounds.bounds(), row -> new Pair(row.get(0), row.get(1)))
        : List.of();
  }
}
