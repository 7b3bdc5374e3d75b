package grundy.problem.description;

import grundy.problem.description.Rule.Value;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** The names in reach at one point of a description. A later name hides an earlier one. */
record Scope(Map<String, Entry> names, int depth) {
  /**
   * What a name stands for.
   *
   * @param value null for {@code i}
   * @param depth how far its line is indented
   * @param row for a name with a value at each place of a row or graph, the slot of that place
   */
  record Entry(int slot, @Nullable Value value, int depth, int row) {
    static final int NO_ROW = -1;
  }

  Scope inner() {
    return new Scope(new LinkedHashMap<>(names), depth + 1);
  }

  Scope copy() {
    return new Scope(new LinkedHashMap<>(names), depth);
  }

  void declare(Value value, int row) {
    names.put(value.name(), new Entry(value.slot(), value, depth, row));
  }

  /** Makes {@code i} the place in a series, unless the description has an {@code i} of its own. */
  Scope withPlace(int slot) {
    Entry known = names.get("i");
    if (known == null || known.value() == null) {
      names.put("i", new Entry(slot, null, depth, Entry.NO_ROW));
    }
    return this;
  }

  /** The names in an expression, the last declared first. */
  List<Entry> usedBy(Expr expr) {
    return names.values().stream()
        .filter(entry -> expr.mentions(entry.slot()))
        .sorted(Comparator.comparingInt(Entry::slot).reversed())
        .toList();
  }
}
