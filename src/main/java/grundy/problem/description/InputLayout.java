package grundy.problem.description;

import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Value;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** How the parts of one input depend on each other. */
final class InputLayout {
  static final int NONE = -1;

  private final Parts parts;
  private final Roles roles;
  private final List<Dimension> dimensions = new ArrayList<>();

  /** By part: what a count counts, or what a series follows. */
  private final @Nullable Dimension[] own;

  /** By part: what a value is an index of. */
  private final @Nullable Dimension[] indexed;

  /** By part: the innermost round that holds it, and for a round, its series. */
  private final int[] roundAround;

  private final int[] seriesOfRound;

  /** By slot: the part that last gave it a value, which for a place is the series. */
  private final int[] latest;

  private final Map<Integer, int[]> namesInHigh = new HashMap<>();

  InputLayout(Parts parts, Grammar grammar, Roles roles) {
    this.parts = parts;
    this.roles = roles;
    own = new Dimension[parts.size()];
    indexed = new Dimension[parts.size()];
    roundAround = new int[parts.size()];
    seriesOfRound = new int[parts.size()];
    latest = new int[grammar.slots()];
    Arrays.fill(latest, NONE);
    visit(0, NONE);
  }

  Parts parts() {
    return parts;
  }

  /** Outer ones first. */
  List<Dimension> dimensions() {
    return dimensions;
  }

  @Nullable Dimension followedBy(int series) {
    return own[series];
  }

  boolean isIndex(int part, Dimension dimension) {
    Dimension of = indexed[part];
    return of != null && of.count() == dimension.count();
  }

  /** The value with which an index names the first place. */
  long firstIndex(int part) {
    return roles.least(((Value) parts.rule(part)).slot()) == 0 ? 0 : 1;
  }

  int roundAround(int part) {
    return roundAround[part];
  }

  int seriesOf(int round) {
    return seriesOfRound[round];
  }

  /** Whether the part is a value that can change without the input's changing its shape. */
  boolean isFree(int part) {
    return parts.rule(part) instanceof Value value && !value.isFixed() && !roles.isCount(value);
  }

  /** Whether it is a free number that names no place. */
  boolean isQuantity(int part) {
    return isFree(part)
        && indexed[part] == null
        && own[part] == null
        && ((Value) parts.rule(part)).spelling() instanceof Spelling.Digits;
  }

  private void visit(int part, int round) {
    roundAround[part] = round;
    boolean hasRounds = false;
    if (parts.rule(part) instanceof Value value) {
      link(part, value);
    } else if (parts.rule(part) instanceof Series series) {
      link(part, series);
      hasRounds = series.kind() == Series.Kind.ROUNDS && own[part] != null;
    }
    for (int child = part + 1; child < parts.end(part); child = parts.end(child)) {
      seriesOfRound[child] = part;
      visit(child, hasRounds ? child : round);
    }
  }

  private void link(int part, Value value) {
    for (int name : names(value)) {
      int bound = latest[name];
      // In "r=1..n l=1..r", l is an index of n as r is.
      boolean passedOn = bound != NONE && indexed[bound] != null && isFree(bound);
      Dimension dimension = passedOn ? indexed[bound] : dimensionOf(name);
      if (dimension != null && !roles.isCount(value)) {
        dimension.indices().add(part);
        indexed[part] = dimension;
      }
    }
    latest[value.slot()] = part;
  }

  private void link(int part, Series series) {
    Value length = series.length();
    if (length.isFixed()) {
      for (int name : names(length)) {
        Dimension dimension = dimensionOf(name);
        if (dimension != null) {
          dimension.series().add(part);
          own[part] = dimension;
        }
      }
    } else {
      add(part, new Dimension(NONE, parts.value(part), roles.least(length.slot())))
          .series()
          .add(part);
    }
    latest[series.place()] = part;
    latest[length.slot()] = part;
  }

  private @Nullable Dimension dimensionOf(int slot) {
    int part = latest[slot];
    if (part == NONE) {
      return null;
    }
    if (own[part] == null
        && parts.rule(part) instanceof Value count
        && count.spelling().equals(Spelling.Digits.WHOLE)) {
      return add(part, new Dimension(part, parts.value(part), Math.max(0, roles.least(slot))));
    }
    return own[part];
  }

  private Dimension add(int part, Dimension dimension) {
    dimensions.add(dimension);
    own[part] = dimension;
    return dimension;
  }

  private int[] names(Value value) {
    return namesInHigh.computeIfAbsent(
        value.slot(), slot -> value.high().names().distinct().toArray());
  }

  /**
   * Places that can be dropped: those of a count in an input, or of a series that has none.
   *
   * @param count the part that says how many there are, or {@link #NONE}
   * @param least how few there may be, as far as is known without the other values
   * @param series the parts that have an item for each place
   * @param indices the values that are bounded by the count, and so may name a place
   */
  record Dimension(int count, long size, long least, List<Integer> series, List<Integer> indices) {
    Dimension(int count, long size, long least) {
      this(count, size, least, new ArrayList<>(), new ArrayList<>());
    }
  }
}
