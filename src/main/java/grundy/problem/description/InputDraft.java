package grundy.problem.description;

import grundy.problem.description.InputFamily.Spread;
import grundy.problem.description.Rule.Block;
import grundy.problem.description.Rule.Either;
import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One try at writing an input. A part that meets a dead end is drawn again a few times, and then
 * the part around it is. All the work is bounded by a multiple of what has been written.
 */
final class InputDraft {
  private static final int RETRIES = 12;
  private static final int NEIGHBOURS = 64;
  private static final int FREE_STEPS = 3000;
  private static final int STEPS_PER_CHARACTER = 40;

  /** The values so far leave no way to meet a rule. It has no stack trace, since it is common. */
  static final class DeadEnd extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final transient Source source;

    DeadEnd(Source source) {
      super(null, null, false, false);
      this.source = source;
    }

    Source source() {
      return source;
    }
  }

  private final Roles roles;
  private final Dice dice;
  private final long budget;
  private final long[] slots;
  private final Narrowing narrowing;
  private final StringBuilder out = new StringBuilder();

  private long steps;
  private long values;
  private long largestCount;
  private int longest;
  private boolean abandoned;
  private int retries;

  /** About how often the present rule is still to be written, this time included. */
  private double turns = 1;

  /** The place, from 0, in the innermost series, and the length of that. */
  private long place;

  private long length = 1;

  /** Prepares for an input of at most {@code budget} letters, rounds and values of rows. */
  InputDraft(Grammar grammar, Roles roles, Dice dice, long budget) {
    this.roles = roles;
    this.dice = dice;
    this.budget = budget;
    this.slots = new long[grammar.slots()];
    this.narrowing = new Narrowing(roles, slots);
  }

  String text(Block root) {
    write(root, null);
    return out.toString();
  }

  long steps() {
    return steps;
  }

  /** Whether it stopped for being too large, or too much work. */
  boolean isAbandoned() {
    return abandoned;
  }

  long largestCount() {
    return largestCount;
  }

  /** Writes a rule. No round of an open series may start with the line {@code end}. */
  private void write(Rule rule, @Nullable String end) {
    longest = Math.max(longest, out.length());
    if (++steps > FREE_STEPS + (long) STEPS_PER_CHARACTER * longest) {
      throw abandon(rule.source());
    } else if (rule instanceof Value value) {
      out.append(value.spelling().text(choose(value, null)));
    } else if (rule instanceof Series series) {
      series(series, end);
    } else if (rule instanceof Line line) {
      retrying(() -> line(line, 0));
    } else if (rule instanceof Block block) {
      for (int i = 0; i < block.children().size(); i++) {
        write(block.children().get(i), block.endOf(i).orElse(null));
      }
    } else if (rule instanceof Either either) {
      retrying(() -> write(either.children().get(dice.below(either.children().size())), null));
    } else if (!((Require) rule).condition().holds(slots)) {
      throw new DeadEnd(rule.source());
    }
  }

  private void retrying(Runnable part) {
    Mark before = new Mark();
    int outerRetries = retries;
    try {
      while (true) {
        try {
          part.run();
          return;
        } catch (DeadEnd deadEnd) {
          if (abandoned || ++retries > outerRetries + RETRIES) {
            throw deadEnd;
          }
          undo(before);
        }
      }
    } finally {
      retries = outerRetries;
    }
  }

  private void undo(Mark mark) {
    out.setLength(mark.written);
    System.arraycopy(mark.slotsThen, 0, slots, 0, slots.length);
    values = mark.valuesThen;
  }

  private DeadEnd abandon(Source source) {
    abandoned = true;
    return new DeadEnd(source);
  }

  private void line(Line line, int firstField) {
    for (int i = firstField; i < line.children().size(); i++) {
      int start = out.length();
      out.append(start == 0 || out.charAt(start - 1) == '\n' ? "" : " ");
      int field = out.length();
      write(line.children().get(i), null);
      // An empty row or word takes no space.
      out.setLength(out.length() == field ? start : out.length());
    }
    out.append('\n');
  }

  private long choose(Value rule, @Nullable FreeValues free) {
    return choose(rule, narrowing.range(rule, turns, dice.isGreedy()), free);
  }

  /** Draws a value, and walks on from it to the first that meets the rule's conditions. */
  private long choose(Value rule, Range range, @Nullable FreeValues free) {
    if (range.isEmpty()) {
      throw new DeadEnd(rule.source());
    }
    long value = dice.draw(rule, range, place, length, retries);
    value = narrowing.aligned(rule, value, range);
    for (int tries = 0; ; tries++) {
      value =
          free == null
              ? value
              : free.take(value, range).orElseThrow(() -> new DeadEnd(rule.source()));
      Require unmet = rule.assign(value, slots);
      if (unmet == null) {
        addToSums(rule);
        return value;
      } else if (tries == NEIGHBOURS || range.low() == range.high()) {
        throw new DeadEnd(unmet.source());
      }
      value = range.after(value);
    }
  }

  private void addToSums(Value rule) {
    for (Sum sum : rule.sums()) {
      if (sum.last() == rule.slot()) {
        sum.add(slots);
        if (sum.isExceeded(slots) && roles.least(sum.term()) >= 0) {
          throw abandon(sum.source());
        }
      }
    }
  }

  private void series(Series rule, @Nullable String end) {
    long count = choose(rule.length(), null);
    largestCount = Math.max(largestCount, count);
    if (count < 0) {
      throw new DeadEnd(rule.source());
    } else if (count > budget - values
        || (!roles.hasSums() && turns * (double) count > (double) budget)) {
      throw abandon(rule.source());
    }
    values += count;
    double outerTurns = turns;
    long outerPlace = place;
    long outerLength = length;
    length = count;
    turns = outerTurns * (double) count + 1;
    try {
      if (rule.graph() != null) {
        edges(rule, rule.graph());
      } else if (rule.item() instanceof Value item) {
        row(rule, item);
      } else {
        items(rule, end);
      }
    } finally {
      turns = outerTurns;
      place = outerPlace;
      length = outerLength;
    }
  }

  private void moveTo(Series rule, int newPlace) {
    place = newPlace;
    slots[rule.place()] = newPlace + 1L;
    turns--;
  }

  /** The letters of a word, or the numbers of a row. */
  private void row(Series rule, Value item) {
    boolean movable = !item.low().mentions(rule.place()) && !item.high().mentions(rule.place());
    FreeValues free = rule.distinct() ? new FreeValues() : null;
    long[] row = new long[(int) length];
    for (int i = 0; i < row.length; i++) {
      moveTo(rule, i);
      Range range = narrowing.range(item, turns, dice.isGreedy());
      boolean held = rule.sorted() && !movable && i > 0;
      row[i] =
          choose(
              item,
              held ? new Range(Math.max(range.low(), row[i - 1]), range.high()) : range,
              free);
    }
    steps += row.length;
    if (movable && rule.kind() == Series.Kind.ROW) {
      arrange(row, rule, dice.spread(item));
    }
    for (int i = 0; i < row.length; i++) {
      out.append(i > 0 && rule.kind() == Series.Kind.ROW ? " " : "")
          .append(item.spelling().text(row[i]));
    }
  }

  private void arrange(long[] row, Series rule, Spread spread) {
    if (rule.sorted() || spread == Spread.RISING) {
      Arrays.sort(row);
    } else if (spread == Spread.FALLING) {
      long[] rising = Arrays.stream(row).sorted().toArray();
      Arrays.setAll(row, i -> rising[row.length - 1 - i]);
    } else if (rule.distinct() && spread != Spread.EQUAL) {
      // Free values come in runs, which only one family keeps.
      dice.shuffle(row);
    }
  }

  /** The rounds of a repeat, or the words of a row. */
  private void items(Series rule, @Nullable String end) {
    int first = out.length();
    Set<String> seen = new HashSet<>();
    for (int i = 0; i < length; i++) {
      moveTo(rule, i);
      out.append(i > 0 && rule.kind() == Series.Kind.ROW ? " " : "");
      if (rule.distinct() || end != null) {
        newItem(rule, seen, end);
      } else {
        retrying(() -> write(rule.item(), null));
      }
    }
    if (rule.sorted()) {
      String words =
          Stream.of(out.substring(first).split(" ", -1)).sorted().collect(Collectors.joining(" "));
      out.replace(first, out.length(), words);
    }
  }

  /** The last of n possible items takes about n draws to find. */
  private void newItem(Series rule, Set<String> seen, @Nullable String end) {
    Mark before = new Mark();
    int outerRetries = retries;
    try {
      for (; retries - outerRetries < RETRIES * (seen.size() + 2L); retries++) {
        retrying(() -> write(rule.item(), null));
        String item = out.substring(before.written);
        if ((end == null || !item.startsWith(end + "\n")) && (!rule.distinct() || seen.add(item))) {
          return;
        }
        undo(before);
      }
      throw new DeadEnd(rule.source());
    } finally {
      retries = outerRetries;
    }
  }

  private void edges(Series rule, GraphRule graph) {
    long vertices = graph.vertices().value(slots);
    if (!Edges.arePossible(graph, vertices, length)) {
      throw new DeadEnd(rule.source());
    }
    Line line = (Line) rule.item();
    Value u = (Value) line.children().get(0);
    Value v = (Value) line.children().get(1);
    boolean plain = !u.conditions().isEmpty() || !v.conditions().isEmpty();
    long[] ends = Edges.draw(graph, vertices, (int) length, dice, plain);
    for (int i = 0; i < length; i++) {
      moveTo(rule, i);
      steps++;
      long from = ends[2 * i] + graph.first();
      long to = ends[2 * i + 1] + graph.first();
      boolean fits = u.assign(from, slots) == null && v.assign(to, slots) == null;
      out.append(choose(u, Range.of(fits ? from : to), null)).append(' ');
      out.append(choose(v, Range.of(fits ? to : from), null));
      retrying(() -> line(line, 2));
    }
  }

  /** The state of the draft when this was made. */
  private final class Mark {
    final int written = out.length();
    final long[] slotsThen = slots.clone();
    final long valuesThen = values;
  }

  /** The values that a distinct row has not yet used, found at once even when few are left. */
  private static final class FreeValues {
    /** From a used value to a higher one, with none free between them. */
    private final Map<Long, Long> skips = new HashMap<>();

    /** Takes the first free value from this one on, going round the range. */
    Optional<Long> take(long from, Range range) {
      return firstFree(from, range)
          .or(() -> firstFree(range.low(), range))
          .map(
              free -> {
                skips.put(free, free + 1);
                return free;
              });
    }

    private Optional<Long> firstFree(long from, Range range) {
      long at = from;
      for (Long next = skips.get(at); next != null; next = skips.get(at)) {
        long further = skips.getOrDefault(next, next);
        skips.put(at, further);
        at = further;
      }
      return at >= from && at <= range.high() ? Optional.of(at) : Optional.empty();
    }
  }
}
