package grundy.view.html;

import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Expected output beside actual output, line by line, from just before the first difference.
 *
 * @param cut says which lines these are; empty if they are all
 */
record Comparison(List<Row> rows, String cut) {
  private static final int LINE_BYTES = 1_000;
  private static final int ROW_MARKUP = 220;
  private static final int LINES_BEFORE = 3;
  private static final int MAX_ROWS = 40;

  /** A side is null where that output has ended. */
  record Row(int number, boolean differs, @Nullable Marked expected, @Nullable Marked actual) {
    int size() {
      return ROW_MARKUP
          + (expected == null ? 0 : expected.size())
          + (actual == null ? 0 : actual.size());
    }
  }

  /** Compares whole outputs, leaving out the spacing that the judge ignores. */
  static Comparison ofOutputs(String expected, String actual, int bytes) {
    return of(tidy(expected), tidy(actual), 1, false, true, bytes);
  }

  /**
   * Compares lines that start at {@code firstLine}.
   *
   * @param marking false for accepted output, which a checker may allow to differ
   */
  static Comparison of(
      List<String> expected,
      List<String> actual,
      int firstLine,
      boolean moreLines,
      boolean marking,
      int bytes) {
    int count = Math.max(expected.size(), actual.size());
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && expected.get(same).equals(actual.get(same))) {
      same++;
    }
    int start = marking && same < count && same > 2 * LINES_BEFORE ? same - LINES_BEFORE : 0;
    Allowance allowance = new Allowance(bytes);
    List<Row> rows = new ArrayList<>();
    for (int at = start; at < count && rows.size() < MAX_ROWS; at++) {
      String wanted = at < expected.size() ? expected.get(at) : null;
      String printed = at < actual.size() ? actual.get(at) : null;
      boolean differs = marking && (wanted == null || !wanted.equals(printed));
      Row row =
          new Row(
              firstLine + at,
              differs,
              side(wanted, printed, differs),
              side(printed, wanted, differs));
      if (!allowance.spend(row.size())) {
        break;
      }
      rows.add(row);
    }
    int first = firstLine + start;
    boolean whole = first <= 1 && !moreLines && rows.size() == count;
    String range = Words.number(first) + " to " + Words.number(first + rows.size() - 1L);
    return new Comparison(
        rows, whole || rows.isEmpty() ? "" : "Only lines " + range + " are shown.");
  }

  private static @Nullable Marked side(
      @Nullable String line, @Nullable String other, boolean differs) {
    if (line == null) {
      return null;
    }
    return differs ? difference(line, other == null ? "" : other) : Marked.plain(line, LINE_BYTES);
  }

  /** Marks what lies between the common start and the common end, widened to whole short words. */
  private static Marked difference(String line, String other) {
    int shorter = Math.min(line.length(), other.length());
    int from = 0;
    while (from < shorter && line.charAt(from) == other.charAt(from)) {
      from++;
    }
    int tail = 0;
    while (tail < shorter - from
        && line.charAt(line.length() - 1 - tail) == other.charAt(other.length() - 1 - tail)) {
      tail++;
    }
    int to = line.length() - tail;
    boolean onlyExtraWords = from == shorter && startsWord(line, from) && startsWord(other, from);
    int wordStart = line.lastIndexOf(' ', from - 1) + 1;
    int space = line.indexOf(' ', to);
    int wordEnd = space < 0 ? line.length() : space;
    if (!onlyExtraWords && from - wordStart <= 30) {
      from = wordStart;
    } else if (from > 0 && Character.isHighSurrogate(line.charAt(from - 1))) {
      from--;
    }
    if (wordEnd - to <= 30) {
      to = wordEnd;
    } else if (Character.isLowSurrogate(line.charAt(to))) {
      to++;
    }
    return Marked.of(line, from, to, LINE_BYTES);
  }

  private static boolean startsWord(String line, int at) {
    return at == line.length() || line.charAt(at) == ' ';
  }

  private static List<String> tidy(String output) {
    List<String> lines = new ArrayList<>();
    for (String line : output.split("\n", -1)) {
      String tidy = line.replaceAll("[ \t\r]+", " ").replaceAll("^ | \\z", "");
      if (!tidy.isEmpty()) {
        lines.add(tidy);
      }
    }
    return lines;
  }
}
