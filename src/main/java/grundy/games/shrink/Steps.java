package grundy.games.shrink;

import grundy.problem.Game;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import java.util.NoSuchElementException;
import java.util.function.Function;
import java.util.function.IntFunction;
import org.jspecify.annotations.Nullable;

/** Candidates in order, each made only when it is asked for. A step gives null to pass. */
final class Steps<T> {
  /** A step with two indices. */
  interface Grid<T> {
    @Nullable T at(int i, int j);
  }

  private record Group<T>(int rows, int columns, Grid<T> step) {}

  private final List<Group<T>> groups = new ArrayList<>();

  void add(int count, IntFunction<@Nullable T> step) {
    add(count, 1, (i, j) -> step.apply(i));
  }

  void add(int rows, int columns, Grid<T> step) {
    groups.add(new Group<>(rows, columns, step));
  }

  /** Adds the steps of a part, each put back into its whole. */
  <P> void addAll(Steps<P> steps, Function<P, @Nullable T> whole) {
    for (Group<P> group : steps.groups) {
      add(
          group.rows(),
          group.columns(),
          (i, j) -> {
            P part = group.step().at(i, j);
            return part == null ? null : whole.apply(part);
          });
    }
  }

  /** Leaves out what is no smaller than the game, so that a step need not prove that it is. */
  static Iterable<Game> below(Game game, Steps<Game> steps) {
    Weight bound = Weight.of(game);
    return () -> new Walk(steps.groups, bound);
  }

  private static final class Walk implements Iterator<Game> {
    private final List<Group<Game>> groups;
    private final Weight bound;
    private int group;
    private int index;
    private @Nullable Game next;

    Walk(List<Group<Game>> groups, Weight bound) {
      this.groups = groups;
      this.bound = bound;
    }

    @Override
    public boolean hasNext() {
      while (next == null && group < groups.size()) {
        Group<Game> current = groups.get(group);
        if (index >= current.rows() * current.columns()) {
          group++;
          index = 0;
        } else {
          Game made = current.step().at(index / current.columns(), index % current.columns());
          next = made != null && Weight.of(made).isBelow(bound) ? made : null;
          index++;
        }
      }
      return next != null;
    }

    @Override
    public Game next() {
      Game game = hasNext() ? next : null;
      if (game == null) {
        throw new NoSuchElementException();
      }
      next = null;
      return game;
    }
  }
}
