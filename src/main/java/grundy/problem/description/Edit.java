package grundy.problem.description;

import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import java.util.Arrays;
import java.util.BitSet;
import java.util.function.LongUnaryOperator;

/** An input with some values changed and some items dropped. */
final class Edit {
  private final Parts parts;
  private final long[] values;
  private final BitSet dropped = new BitSet();

  Edit(Parts parts) {
    this.parts = parts;
    this.values = parts.copyOfValues();
  }

  long get(int part) {
    return values[part];
  }

  void set(int part, long value) {
    values[part] = value;
  }

  /** False if it was dropped already. */
  boolean drop(int part) {
    boolean kept = isKept(part);
    dropped.set(part);
    return kept;
  }

  boolean isKept(int part) {
    return !dropped.get(part);
  }

  Edit change(int[] group, LongUnaryOperator change) {
    for (int part : group) {
      values[part] = change.applyAsLong(values[part]);
    }
    return this;
  }

  Edit sort(int[] group) {
    long[] sorted = Arrays.stream(group).mapToLong(this::get).sorted().toArray();
    for (int i = 0; i < group.length; i++) {
      values[group[i]] = sorted[i];
    }
    return this;
  }

  /** Numbers the values from {@code first}, keeping their order and their ties. */
  Edit rank(int[] group, long first) {
    long[] order = Arrays.stream(group).mapToLong(this::get).sorted().distinct().toArray();
    return change(group, value -> first + Arrays.binarySearch(order, value));
  }

  /** The text, with each value moved into its range and each series cut to its count. */
  String text(Grammar grammar) {
    StringBuilder out = new StringBuilder();
    write(0, new long[grammar.slots()], out);
    return out.toString();
  }

  private void write(int part, long[] slots, StringBuilder out) {
    Rule rule = parts.rule(part);
    if (rule instanceof Value value) {
      long fitted =
          new Range(value.low().value(slots), value.high().value(slots)).nearest(values[part]);
      slots[value.slot()] = value.spelling().meaning(fitted);
      out.append(value.spelling().text(fitted));
      return;
    }
    Series series = rule instanceof Series found ? found : null;
    boolean spaced = rule instanceof Line || (series != null && series.kind() == Series.Kind.ROW);
    long most = series == null ? Long.MAX_VALUE : series.length().high().value(slots);
    long written = 0;
    int start = out.length();
    for (int child = part + 1;
        child < parts.end(part) && written < most;
        child = parts.end(child)) {
      if (isKept(child)) {
        int before = out.length();
        out.append(spaced && before > start ? " " : "");
        int item = out.length();
        written++;
        if (series != null) {
          slots[series.place()] = written;
        }
        write(child, slots, out);
        // An empty row or word takes no space.
        out.setLength(out.length() == item ? before : out.length());
      }
    }
    if (series != null) {
      slots[series.length().slot()] = written;
    }
    out.append(rule instanceof Line ? "\n" : "");
  }
}
