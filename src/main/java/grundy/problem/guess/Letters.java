package grundy.problem.guess;

import grundy.problem.guess.Column.Cell;
import java.util.BitSet;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;

/** What the words of a column suggest about their length and their letters. */
final class Letters {
  private static final List<String> CLASSES = List.of("a-z", "A-Z", "0-9");
  private static final int FEW = 5;

  private Letters() {}

  /** The choice, as in {@code add|cut}, if a few words come again and again. */
  static Optional<String> keywords(Column column) {
    Set<String> words = new TreeSet<>();
    for (Cell cell : column.cells()) {
      if (words.add(cell.token()) && (words.size() > FEW || !cell.token().matches("[A-Za-z]+"))) {
        return Optional.empty();
      }
    }
    boolean recur = words.size() > 1 && column.size() >= 2 * words.size();
    return recur && !column.all(cell -> cell.token().length() == 1)
        ? Optional.of(String.join("|", words))
        : Optional.empty();
  }

  /**
   * The field that gives every word's length.
   *
   * @param own the slots that count the words, which are the last resort
   */
  static Optional<String> lengthField(Column column, List<Field> scope, long own) {
    Optional<String> found = Optional.empty();
    for (int slot = 0; slot < scope.size(); slot++) {
      int field = slot;
      if (scope.get(slot).role() != FieldRole.TESTS
          && column.all(cell -> cell.token().length() == cell.field(field))) {
        found = Optional.of(scope.get(slot).name());
        if ((own >> slot & 1) == 0) {
          break;
        }
      }
    }
    return found;
  }

  /** Whether what look like numbers are strings of digits: too many have a length that is given. */
  static boolean areDigitStrings(Column column, List<Field> scope) {
    LongSummaryStatistics lengths = lengths(column);
    if (lengths.getMax() < 3 || lengths.getSum() < 6 || !column.all(cell -> cell.value() >= 0)) {
      return false;
    }
    boolean binary = lengths.getMax() >= 5 && column.all(cell -> cell.token().matches("[01]+"));
    boolean round = column.all(cell -> cell.token().matches(".0*"));
    return !round && (binary || lengthField(column, scope, 0).isPresent());
  }

  static LongSummaryStatistics lengths(Column column) {
    return column.cells().stream().mapToLong(cell -> cell.token().length()).summaryStatistics();
  }

  /** The letters seen. A class such as a-z is given whole unless a few of it come often. */
  static String alphabet(Column column) {
    BitSet seen = new BitSet();
    for (Cell cell : column.cells()) {
      cell.token().chars().forEach(seen::set);
    }
    boolean often = lengths(column).getSum() >= 2L * seen.cardinality();
    StringBuilder letters = new StringBuilder();
    for (String range : CLASSES) {
      int used = seen.get(range.charAt(0), range.charAt(2) + 1).cardinality();
      if (used > FEW || (used > 0 && !often)) {
        letters.append(range);
        seen.clear(range.charAt(0), range.charAt(2) + 1);
      }
    }
    seen.stream().filter(letter -> letter != '-').forEach(letters::appendCodePoint);
    letters.append(seen.get('-') ? "-" : ""); // Anywhere else, it would make a range.
    String quote = seen.get('"') ? "'" : "\"";
    return seen.get(' ') || seen.get(')') ? quote + letters + quote : letters.toString();
  }
}
