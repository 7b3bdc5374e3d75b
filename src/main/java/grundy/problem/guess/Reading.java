package grundy.problem.guess;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** What came of reading the examples with one layout, each as far as its first gap. */
final class Reading {
  /**
   * A line that a part read.
   *
   * @param scope the fields in reach, with the line's own last
   * @param turn which turn of the innermost repeat it was, from 1
   */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  record Seen(InputLine line, long[] scope, int turn) {}

  /** Where an example met a gap, and the lines that it has left. */
  @SuppressWarnings("ArrayRecordComponent") // Never changed, and never compared.
  record Stop(Part.Gap gap, long[] scope, List<InputLine> rest) {}

  private final List<Part> layout;
  private final IdentityHashMap<Part, List<Seen>> seen = new IdentityHashMap<>();
  private final List<Stop> stops = new ArrayList<>();
  private List<InputLine> lines = List.of();
  private int next;
  private long steps;

  Reading(List<Part> layout) {
    this.layout = layout;
  }

  /** Reads more examples. False if one of them contradicts the layout. */
  boolean read(List<List<InputLine>> examples) {
    for (List<InputLine> example : examples) {
      lines = example;
      next = 0;
      int stopped = stops.size();
      boolean whole = block(layout, new long[0], 1) && next == lines.size();
      if (!whole && stops.size() == stopped) {
        return false;
      }
    }
    return true;
  }

  List<Part> layout() {
    return layout;
  }

  List<Stop> stops() {
    return stops;
  }

  /** A measure of the work done. */
  long steps() {
    return steps;
  }

  Map<Part, List<Seen>> seen() {
    return seen;
  }

  List<Seen> seenBy(Part part) {
    return seen.getOrDefault(part, List.of());
  }

  /** The lines grouped by their first token. */
  static Map<String, List<Seen>> byKind(List<Seen> lines) {
    Map<String, List<Seen>> kinds = new TreeMap<>();
    for (Seen one : lines) {
      kinds.computeIfAbsent(one.line().token(0), kind -> new ArrayList<>()).add(one);
    }
    return kinds;
  }

  /** False at a contradiction or a gap. */
  private boolean block(List<Part> parts, long[] outer, int turn) {
    long[] scope = outer;
    for (Part part : parts) {
      steps++;
      scope = part(part, scope, turn);
      if (scope == null) {
        return false;
      }
    }
    return true;
  }

  /** The scope after the part, or null at a contradiction or a gap. */
  private long @Nullable [] part(Part part, long[] scope, int turn) {
    if (part instanceof Part.Line line) {
      return line(line, scope, turn);
    } else if (part instanceof Part.Repeat repeat) {
      return repeat(repeat, scope) ? scope : null;
    } else if (part instanceof Part.Gap gap) {
      stops.add(new Stop(gap, scope, lines.subList(next, lines.size())));
      return null;
    }
    return take(part, scope, turn);
  }

  private long @Nullable [] line(Part.Line part, long[] outer, int turn) {
    if (part.fields() == 0 && part.row() instanceof Count.Computed row && row.in(outer) == 0) {
      return outer;
    }
    if (next == lines.size()) {
      return null;
    }
    InputLine line = lines.get(next);
    long[] scope = line.extend(outer, part.fields());
    int spare = line.width() - part.fields();
    boolean fits =
        part.row() == null
            ? spare == 0 || spare == -1 // A last word may be empty.
            : spare >= 0 && spare == part.row().in(scope);
    return fits ? take(part, scope, turn) : null;
  }

  private long @Nullable [] take(Part part, long[] scope, int turn) {
    if (next == lines.size()) {
      return null;
    }
    seen.computeIfAbsent(part, first -> new ArrayList<>())
        .add(new Seen(lines.get(next++), scope, turn));
    return scope;
  }

  private boolean repeat(Part.Repeat repeat, long[] scope) {
    for (int turn = 1; hasTurn(repeat.count(), scope, turn); turn++) {
      int start = next;
      if (!block(repeat.body(), scope, turn) || next == start) {
        return false;
      }
    }
    return repeat.count() instanceof Count.Until
        ? next++ < lines.size()
        : repeat.count().in(scope) >= 0;
  }

  private boolean hasTurn(Count count, long[] scope, int turn) {
    if (count instanceof Count.Until until) {
      return next < lines.size() && !lines.get(next).text().equals(until.closing());
    }
    return count instanceof Count.ToEnd ? next < lines.size() : turn <= count.in(scope);
  }
}
