package grundy.games.kit.shrink;

import grundy.problem.Game;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * Candidates in order, each made only when it is asked for. A step gives null where it has none.
 */
public final class Steps<T> {
  /** A step with two indices. */
  public interface Grid<T> {
    @Nullable T at(int i, int j);
  }

  private record Group<T>(int count, IntFunction<@Nullable T> step) {}

  private final List<Group<T>> groups = new ArrayList<>();
  private int size;

  public void add(int count, IntFunction<@Nullable T> step) {
    groups.add(new Group<>(count, step));
    size += count;
  }

  public void add(int rows, int columns, Grid<T> step) {
    add(rows * columns, i -> step.at(i / columns, i % columns));
  }

  /** Adds the steps of a part, each put back into its whole. */
  public <P> void addAll(Steps<P> steps, Function<P, @Nullable T> whole) {
    add(steps.size, i -> steps.at(i).map(whole).orElse(null));
  }

  /** Leaves out what is no smaller than the game, so that a step need not prove that it is. */
  public static Iterable<Game> below(Game game, Steps<Game> steps) {
    Weight bound = Weight.of(game);
    return () ->
        IntStream.range(0, steps.size)
            .mapToObj(steps::at)
            .flatMap(Optional::stream)
            .filter(made -> Weight.of(made).isBelow(bound))
            .iterator();
  }

  private Optional<T> at(int index) {
    int group = 0;
    int rest = index;
    while (rest >= groups.get(group).count()) {
      rest -= groups.get(group++).count();
    }
    return Optional.ofNullable(groups.get(group).step().apply(rest));
  }
}
