package grundy.problem.description;

import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.description.Rule.Block;
import grundy.problem.description.Rule.Either;
import grundy.problem.description.Rule.Line;
import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;
import java.math.BigDecimal;
import java.util.HashSet;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.jspecify.annotations.Nullable;

/**
 * Reads one input by a description. It never returns to a choice once that has fitted, and counts
 * its steps, so its time is linear in the input.
 */
final class InputValidator {
  private static final Pattern DECIMAL = Pattern.compile("-?[0-9]{1,40}(\\.[0-9]{1,40})?");
  private static final Pattern ANY_NUMBER = Pattern.compile("[-+]?[0-9]+");
  private static final Pattern ANY_DECIMAL =
      Pattern.compile("[-+]?[0-9]*\\.?[0-9]+([eE][-+]?[0-9]+)?");

  /** Has no stack trace, since each choice that does not fit throws one. */
  private static final class Mismatch extends RuntimeException {
    private static final long serialVersionUID = 1;
    private final int position;
    private final transient Source rule;

    Mismatch(int position, String reason, Source rule) {
      super(reason, null, false, false);
      this.position = position;
      this.rule = rule;
    }
  }

  private final Grammar grammar;
  private final InputText in;
  private final boolean bounded;
  private final @Nullable Parts parts;
  private long[] slots;
  private long stepsLeft;
  private Source brokenRule;

  /** The totals that are now too large, with where each became so. Negative terms may mend one. */
  private Map<Integer, Mismatch> excesses = new TreeMap<>();

  /**
   * Prepares to read a text.
   *
   * @param bounded whether ranges, letters, conditions and sums count
   * @param parts where to keep what is read, if anywhere
   */
  InputValidator(Grammar grammar, String text, boolean bounded, @Nullable Parts parts) {
    this.grammar = grammar;
    this.in = new InputText(text);
    this.bounded = bounded;
    this.parts = parts;
    this.brokenRule = grammar.root().source();
    this.slots = new long[grammar.slots()];
    this.stepsLeft = (text.length() + 100L) * (grammar.slots() + 8);
  }

  Optional<Violation> violation() {
    try {
      read(grammar.root(), null);
      while (!in.atEnd()) {
        if (in.hasToken()) {
          throw new Mismatch(
              in.position(),
              "the description has ended, but the input goes on",
              grammar.root().source());
        }
        in.nextLine();
      }
      return excesses.values().stream().findFirst().map(this::violation);
    } catch (Mismatch mismatch) {
      return Optional.of(violation(mismatch));
    }
  }

  /** The rule of the violation that was found. */
  Source brokenRule() {
    return brokenRule;
  }

  private Violation violation(Mismatch mismatch) {
    brokenRule = mismatch.rule;
    return new Violation(
        in.lineAt(mismatch.position), Visible.line(String.valueOf(mismatch.getMessage())));
  }

  /**
   * Reads a rule, and returns its value or length. An open series stops at the line {@code end}.
   */
  private long read(Rule rule, @Nullable String end) {
    if (stepsLeft-- < 0) {
      throw broken(in.position(), "too many ways to read this were tried", rule);
    }
    int part = parts == null ? 0 : parts.open(rule);
    long result = 0;
    if (rule instanceof Value value) {
      result = value(value);
    } else if (rule instanceof Series series) {
      result = series.kind() == Series.Kind.WORD ? word(series) : series(series, end);
    } else if (rule instanceof Line line) {
      line(line);
    } else if (rule instanceof Block block) {
      for (int i = 0; i < block.children().size(); i++) {
        read(block.children().get(i), block.endOf(i).orElse(null));
      }
    } else if (rule instanceof Either either) {
      either(either);
    } else if (bounded && !((Require) rule).condition().holds(slots)) {
      throw broken(Math.max(0, in.position() - 1), "the values up to here do not fit", rule);
    }
    if (parts != null) {
      parts.close(part, result);
    }
    return result;
  }

  private void line(Line line) {
    int start = in.position();
    for (Rule field : line.children()) {
      read(field, null);
    }
    boolean empty = in.position() == start;
    if (!in.hasToken()) {
      in.nextLine();
    } else if (empty) {
      // People leave out the blank line of an empty row.
      in.moveTo(start);
    } else {
      throw broken(in.position(), "the line goes on with " + quote(in.token()), line);
    }
  }

  private long value(Value rule) {
    boolean present = in.hasToken();
    int start = in.position();
    if (!present) {
      throw broken(
          start, (in.atEnd() ? "the input" : "the line") + " ends before " + rule.name(), rule);
    }
    String token = in.token();
    long value;
    if (rule.spelling() instanceof Spelling.Choice choice) {
      value = choice.words().indexOf(token);
    } else {
      value = number(rule, token, start);
    }
    boolean counts = bounded || rule.isFixed() || rule.spelling() instanceof Spelling.Choice;
    if (counts && !inRange(rule, value)) {
      throw outOfRange(start, rule.name() + " is " + Words.abridge(token, 30), rule);
    }
    assign(rule, value, start);
    return value;
  }

  private long number(Value rule, String token, int start) {
    int decimals = ((Spelling.Digits) rule.spelling()).decimals();
    try {
      if (decimals == 0) {
        long value = Long.parseLong(token);
        if (!bounded || token.equals(Long.toString(value))) {
          return value;
        }
      } else if (DECIMAL.matcher(token).matches()) {
        return new BigDecimal(token).movePointRight(decimals).longValueExact();
      }
    } catch (NumberFormatException | ArithmeticException notOfThisForm) {
      // What is wrong with it is worked out below.
    }
    boolean numeric =
        (decimals == 0 ? ANY_NUMBER : ANY_DECIMAL).matcher(Words.abridge(token, 1000)).matches();
    if (numeric && !bounded) {
      return token.startsWith("-") ? Long.MIN_VALUE : Long.MAX_VALUE;
    }
    String wanted =
        decimals == 0
            ? "a plain whole number"
            : "a number with " + Words.count(decimals, "decimal");
    throw broken(
        start, rule.name() + " is " + quote(token) + ", not " + wanted + " in its range", rule);
  }

  private void assign(Value rule, long value, int start) {
    Require unmet = rule.assign(value, slots);
    if (!bounded) {
      return;
    } else if (unmet != null) {
      throw broken(start, rule.name() + " is " + rule.spelling().text(value), unmet);
    }
    for (Sum sum : rule.sums()) {
      if (sum.last() == rule.slot()) {
        sum.add(slots);
        if (!sum.isExceeded(slots)) {
          excesses.remove(sum.total());
        } else if (!excesses.containsKey(sum.total())) {
          excesses.put(
              sum.total(),
              new Mismatch(
                  start,
                  "the total passes its bound here, which breaks " + sum.source().text(),
                  sum.source()));
        }
      }
    }
  }

  private long word(Series rule) {
    Value length = rule.length();
    String letters = ((Spelling.Letter) ((Value) rule.item()).spelling()).letters();
    boolean counts = bounded || length.isFixed();
    long most = counts ? length.high().value(slots) : Long.MAX_VALUE;
    int start = in.position();
    String word = letters.contains(" ") || most == 0 ? in.characters(most) : in.token();
    if (counts
        ? !inRange(length, word.length())
        : word.isEmpty() && length.low().value(slots) > 0) {
      throw outOfRange(
          start, length.name() + " has " + Words.count(word.length(), "letter"), length);
    }
    for (int i = 0; bounded && i < word.length(); i++) {
      int letter = letters.indexOf(word.charAt(i));
      if (letter < 0) {
        throw broken(
            start,
            length.name() + " has the letter " + quote(Character.toString(word.codePointAt(i))),
            rule);
      } else if (parts != null) {
        parts.close(parts.open(rule.item()), letter);
      }
    }
    assign(length, word.length(), start);
    return word.length();
  }

  private long series(Series rule, @Nullable String end) {
    int start = in.position();
    long length = rule.length().low().value(slots);
    if (length < 0 && !rule.isOpen()) {
      throw broken(start, rule.length().name() + " is " + length, rule);
    }
    Order order = new Order(rule);
    LongStream.Builder ends = LongStream.builder();
    long count = 0;
    while (rule.isOpen() ? !in.atEnd() && (end == null || !in.lineIs(end)) : count < length) {
      int itemStart = in.position();
      if (rule.kind() == Series.Kind.ROW && !in.hasToken()) {
        throw broken(
            itemStart, "the row has " + Words.count(count, "value") + ", not " + length, rule);
      } else if (bounded && count >= rule.length().high().value(slots)) {
        throw broken(itemStart, "there are more than " + Words.count(count, "round"), rule);
      }
      slots[rule.place()] = ++count;
      order.check(read(rule.item(), null), itemStart);
      if (rule.graph() != null) {
        addEnds(rule, ends, itemStart);
      }
    }
    if (bounded && count < length) {
      throw broken(in.position(), "there are only " + Words.count(count, "round"), rule);
    }
    GraphRule graph = rule.graph();
    if (graph != null) {
      graph
          .flaw(graph.vertices().value(slots), ends.build().toArray())
          .ifPresent(
              flaw -> {
                in.moveTo(start);
                IntStream.range(0, flaw.edge()).forEach(edge -> in.nextLine());
                throw broken(in.position(), flaw.reason(), rule);
              });
    }
    return count;
  }

  private void addEnds(Series edges, LongStream.Builder ends, int start) {
    for (Rule field : edges.item().children().subList(0, 2)) {
      Value end = (Value) field;
      if (!inRange(end, slots[end.slot()])) {
        throw outOfRange(start, end.name() + " is " + slots[end.slot()], end);
      }
      ends.add(slots[end.slot()]);
    }
  }

  /** If no choice fits, the one that got furthest says why. */
  private void either(Either rule) {
    int start = in.position();
    int size = parts == null ? 0 : parts.size();
    long[] slotsBefore = slots;
    Map<Integer, Mismatch> excessesBefore = excesses;
    in.hasToken();
    Mismatch furthest = null;
    int reached = in.position();
    for (Rule choice : rule.children()) {
      in.moveTo(start);
      slots = slotsBefore.clone();
      excesses = new TreeMap<>(excessesBefore);
      try {
        read(choice, null);
        return;
      } catch (Mismatch mismatch) {
        if (mismatch.position > reached || stepsLeft < 0) {
          furthest = mismatch;
          reached = mismatch.position;
        }
        if (parts != null) {
          parts.truncate(size);
        }
      }
    }
    in.moveTo(start);
    String found =
        in.atEnd()
            ? "the input ends before a choice"
            : "no choice starts with " + quote(in.token());
    throw furthest != null
        ? furthest
        : new Mismatch(
            start,
            found
                + ", which breaks the 'either' on line "
                + rule.source().line()
                + " of the description",
            rule.source());
  }

  /** Checks {@code distinct} and {@code sorted} along one series. */
  private final class Order {
    private final Series rule;
    private final Set<Object> seen = new HashSet<>();
    private long lastNumber = Long.MIN_VALUE;
    private String lastText = "";

    Order(Series rule) {
      this.rule = rule;
    }

    void check(long value, int start) {
      if (!rule.distinct() && !rule.sorted()) {
        return;
      }
      boolean isValue = rule.item() instanceof Value;
      String text = isValue ? "" : in.tokensSince(start);
      if (rule.distinct() && !seen.add(isValue ? (Object) value : text)) {
        throw broken(start, quote(in.tokensSince(start)) + " comes twice", rule);
      } else if (rule.sorted() && (isValue ? value < lastNumber : text.compareTo(lastText) < 0)) {
        throw broken(
            start, quote(in.tokensSince(start)) + " is less than the value before it", rule);
      }
      lastNumber = value;
      lastText = text;
    }
  }

  private boolean inRange(Value rule, long value) {
    return value >= rule.low().value(slots) && value <= rule.high().value(slots);
  }

  private Mismatch outOfRange(int position, String found, Value rule) {
    if (rule.low() instanceof Expr.Constant && rule.high() instanceof Expr.Constant) {
      return broken(position, found, rule);
    }
    String low = rule.spelling().text(rule.low().value(slots));
    String high = rule.spelling().text(rule.high().value(slots));
    return broken(position, found + ", not " + (rule.isFixed() ? low : low + ".." + high), rule);
  }

  private static Mismatch broken(int position, String found, Rule rule) {
    return new Mismatch(position, found + ", which breaks " + rule.source().text(), rule.source());
  }

  private static String quote(String text) {
    return "'" + Words.abridge(text, 30) + "'";
  }
}
