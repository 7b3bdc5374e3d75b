package grundy.problem.guess;

import grundy.problem.guess.Numbers.Span;
import grundy.problem.guess.Reading.Seen;
import grundy.problem.guess.StatedBounds.Subject;
import java.util.ArrayList;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;

/** Writes the fields of one line: a name for each, and the values that it may take. */
final class LineDescriber {
  /** Bits of surprise below which a pattern in the examples is put down to chance. */
  static final double DISTINCT_EVIDENCE = 5;

  private static final double SORTED_EVIDENCE = 8;
  private static final int PAIRS_FOR_ORDER = 4;
  private static final int PAIRS_FOR_NO_TIES = 6;

  private final List<Seen> lines;
  private final List<Field> scope;
  private final StatedBounds stated;
  private final FreshNames names;

  /** The slots that count these lines, if the line is all that a repeat holds. */
  private final long own;

  private final List<String> written = new ArrayList<>();

  /** Each field that is written is added to {@code scope}. */
  LineDescriber(
      List<Seen> lines, List<Field> scope, long own, StatedBounds stated, FreshNames names) {
    this.lines = lines;
    this.scope = scope;
    this.own = own;
    this.stated = stated;
    this.names = names;
  }

  String text() {
    return String.join(" ", written);
  }

  void add(String name, FieldRole role, String values) {
    written.add(name + "=" + values);
    scope.add(new Field(name, role));
  }

  /**
   * Writes a field that sizes the input or limits later values, such as n or k.
   *
   * @param least where a count starts, unless an example is smaller
   */
  Span parameter(int index, FieldRole role, String preferred, long least) {
    Column column = Column.field(lines, index);
    LongSummaryStatistics values = column.values();
    String name = names.fresh(preferred);
    Optional<Span> named = stated.takeNamed(name, values);
    Optional<Span> within =
        role.counts() || named.isPresent() ? Optional.empty() : Numbers.index(column, sizes(), 0);
    Span span =
        named
            .or(() -> within)
            .or(() -> stated.takeNext(Subject.ONE, values))
            .orElseGet(() -> role.counts() ? count(values, least) : Numbers.around(values));
    add(name, role, span.text());
    return span;
  }

  private static Span count(LongSummaryStatistics values, long least) {
    return new Span(Math.min(values.getMin(), least), Numbers.roundUp(values.getMax()));
  }

  /** The scope as a parameter sees it: only a true size bounds it. */
  private List<Field> sizes() {
    return scope.stream()
        .map(
            field ->
                field.role() == FieldRole.SIZE ? field : new Field(field.name(), FieldRole.VALUE))
        .toList();
  }

  /** Writes the value at {@code index}, or the range that starts there. Returns how many fields. */
  int values(int index, int fields, String preferred) {
    Column column = Column.field(lines, index);
    if (!isNumbers(column)) {
      Optional<String> decimals = Numbers.decimals(column);
      String name = names.fresh(decimals.isPresent() ? preferred : "s t p w");
      add(name, FieldRole.VALUE, decimals.orElseGet(() -> words(column, own)));
    } else if (index + 1 < fields && range(column, Column.field(lines, index + 1))) {
      return 2;
    } else {
      String name = names.fresh(preferred);
      add(name, FieldRole.VALUE, span(name, column, own).text());
    }
    return 1;
  }

  void sentence() {
    written.add(names.fresh("s t p w") + "=" + word(Column.wholeLines(lines), 0));
  }

  void row(int first, Count count, String length) {
    Column column = Column.row(lines, first);
    String name = names.fresh("a b c d e");
    String values;
    if (!isNumbers(column)) {
      values = Numbers.decimals(column).orElseGet(() -> words(column, 0));
    } else if (count instanceof Count.Computed computed
        && computed.formula() == Count.Formula.ONE_FEWER
        && column.size() >= 3
        && column.all(cell -> cell.value() >= 1 && cell.value() <= cell.place())) {
      values = "1..i"; // The parents in a tree.
    } else {
      Span span = span(name, column, count.slots() | own);
      values = span.text() + order(column, span);
    }
    written.add(name + "[" + length + "]=" + values);
  }

  boolean isNumbers(Column column) {
    return column.isWhole() && !Letters.areDigitStrings(column, scope);
  }

  private String order(Column column, Span span) {
    double distinct = Numbers.evidenceOfDistinct(column, span);
    double sorted = Numbers.evidenceOfSorted(column);
    boolean isSorted =
        sorted >= (stated.mentions("sorted|increasing|non-?decreasing") ? 2 : SORTED_EVIDENCE);
    boolean isDistinct =
        distinct >= (stated.mentions("distinct|permutation") ? 0 : DISTINCT_EVIDENCE);
    if (isSorted && isDistinct && span.isIndex()) {
      return ""; // 1 2 3 4 5 is the example that anybody writes, and shows nothing.
    }
    return (isDistinct ? " distinct" : "") + (isSorted ? " sorted" : "");
  }

  private Span span(String name, Column column, long counting) {
    LongSummaryStatistics values = column.values();
    return stated
        .takeNamed(name, values)
        .or(() -> Numbers.index(column, scope, counting))
        .or(() -> stated.takeNext(Subject.EACH, values))
        .orElseGet(() -> Numbers.around(values));
  }

  /** Writes two fields as the ends of a range, if they are of one scale and always in order. */
  private boolean range(Column left, Column right) {
    if (!right.isWhole() || !left.all(cell -> cell.value() <= after(cell))) {
      return false;
    }
    Column both = left.and(right);
    boolean ofIndices = both.values().getMax() > 0 && Numbers.index(both, scope, own).isPresent();
    boolean alike = left.values().getMax() >= right.values().getMax() / 5;
    if (!ofIndices && (left.size() < PAIRS_FOR_ORDER || !alike)) {
      return false;
    }
    String l = names.fresh("l a");
    String r = names.fresh("r b");
    Span span = span(l, both, own);
    boolean strict =
        !ofIndices && left.size() >= PAIRS_FOR_NO_TIES && left.all(c -> c.value() < after(c));
    add(l, FieldRole.VALUE, strict ? new Span(span.low(), span.high() - 1).text() : span.text());
    add(r, FieldRole.VALUE, l + (strict ? "+1.." : "..") + span.end());
    return true;
  }

  private static long after(Column.Cell cell) {
    return cell.seen().line().value(cell.index() + 1);
  }

  private String words(Column column, long counting) {
    return Letters.keywords(column)
        .filter(choice -> Letters.lengthField(column, scope, 0).isEmpty())
        .orElseGet(() -> word(column, counting));
  }

  private String word(Column column, long counting) {
    String length = Letters.lengthField(column, scope, counting).orElseGet(() -> length(column));
    return "text(" + length + "," + Letters.alphabet(column) + ")";
  }

  private String length(Column column) {
    LongSummaryStatistics seen = Letters.lengths(column);
    if (seen.getMin() == seen.getMax() && (seen.getCount() >= 4 || seen.getMax() == 1)) {
      return Long.toString(seen.getMax());
    }
    return stated.takeNext(Subject.LENGTH, seen).orElseGet(() -> count(seen, 1)).text();
  }
}
