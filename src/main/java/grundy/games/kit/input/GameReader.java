package grundy.games.kit.input;

import grundy.problem.description.GraphRule;
import grundy.problem.description.Rule;
import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import java.util.Arrays;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;

/** Reads the games of an input by its description, and holds only one at a time. */
public final class GameReader {
  private final InputReader in;
  private final Rule game;
  private final @Nullable Bound[] bounds;
  private final long[] slots;
  private final int count;
  private long[] numbers = new long[16];
  private int size;

  /**
   * Reads the first line. Each number is checked against what {@code narrow} makes of its bound.
   */
  public GameReader(DeclaredInput declared, InputReader in, UnaryOperator<Bound> narrow) {
    this.in = in;
    this.game = declared.game();
    this.bounds = declared.boundsBySlot(narrow);
    this.slots = new long[bounds.length];
    this.count = in.nextInt(narrow.apply(declared.gameCount()));
    in.endLine();
  }

  /** How many games the input says that it has. */
  public int count() {
    return count;
  }

  /** All numbers of the next game, in order. */
  public long[] next() {
    skip();
    return Arrays.copyOf(numbers, size);
  }

  /** Only checks the next game. */
  public void skip() {
    size = 0;
    read(game);
  }

  private void read(Rule rule) {
    if (rule instanceof Value value) {
      slots[value.slot()] = number(Objects.requireNonNull(bounds[value.slot()]));
    } else if (rule instanceof Series series) {
      long length = series.length().low().value(slots);
      if (series.graph() != null) {
        edges(series.graph(), (int) length);
      } else {
        for (long place = 1; place <= length; place++) {
          slots[series.place()] = place;
          read(series.item());
        }
      }
    } else {
      List<Rule> children = rule.children();
      for (int i = 0; i < children.size(); i++) {
        read(children.get(i));
      }
      if (rule instanceof Line) {
        in.endLine();
      }
    }
  }

  private void edges(GraphRule graph, int edges) {
    long vertices = graph.vertices().value(slots);
    Bound vertex = new Bound("vertex", graph.first(), graph.first() + vertices - 1);
    int start = size;
    int[] lines = new int[edges];
    for (int edge = 0; edge < edges; edge++) {
      number(vertex);
      number(vertex);
      lines[edge] = in.line();
      in.endLine();
    }
    Optional<GraphRule.Flaw> flaw = graph.flaw(vertices, Arrays.copyOfRange(numbers, start, size));
    if (flaw.isPresent()) {
      throw new BadLineException(
          edges == 0 ? in.line() : lines[flaw.get().edge()], flaw.get().reason());
    }
  }

  private long number(Bound bound) {
    if (size == numbers.length) {
      numbers = Arrays.copyOf(numbers, 2 * size);
    }
    numbers[size] = in.nextLong(bound);
    return numbers[size++];
  }
}
