package grundy.games.kit.shrink;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.problem.Game;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;

/** Lists rows of bounded numbers by rising total, and those of one total in dictionary order. */
public final class Tuples {
  /** Rules a row out by its start. */
  public interface Filter {
    boolean allows(int[] row, int filled);
  }

  private final List<Bound> bounds;
  private final Filter filter;
  private final Function<Ints, Game> shape;
  private final int most;
  private final int[] row;
  private final long[] roomFrom;
  private final List<Game> found = new ArrayList<>();

  private Tuples(List<Bound> bounds, Filter filter, Function<Ints, Game> shape, int most) {
    this.bounds = bounds;
    this.filter = filter;
    this.shape = shape;
    this.most = most;
    this.row = new int[bounds.size()];
    this.roomFrom = new long[row.length + 1];
    for (int i = row.length - 1; i >= 0; i--) {
      roomFrom[i] = roomFrom[i + 1] + bounds.get(i).max() - bounds.get(i).min();
    }
  }

  public static List<Game> first(int most, List<Bound> bounds, Function<Ints, Game> shape) {
    return first(most, bounds, (row, filled) -> true, shape);
  }

  public static List<Game> first(
      int most, List<Bound> bounds, Filter filter, Function<Ints, Game> shape) {
    Tuples tuples = new Tuples(bounds, filter, shape, most);
    for (long excess = 0; excess <= tuples.roomFrom[0] && tuples.found.size() < most; excess++) {
      tuples.fill(0, excess);
    }
    return tuples.found;
  }

  /** Shares out {@code excess}, the total above the lower bounds, from one place on. */
  private void fill(int place, long excess) {
    if (place == row.length) {
      found.add(shape.apply(Ints.of(row)));
      return;
    }
    Bound bound = bounds.get(place);
    long last = Math.min(excess, bound.max() - bound.min());
    for (long share = Math.max(0, excess - roomFrom[place + 1]);
        share <= last && found.size() < most;
        share++) {
      row[place] = Math.toIntExact(bound.min() + share);
      if (filter.allows(row, place + 1)) {
        fill(place + 1, excess - share);
      }
    }
  }
}
