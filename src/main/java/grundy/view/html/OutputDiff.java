package grundy.view.html;

import grundy.engine.judge.Transcript;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * Expected output beside actual output, line by line, from just before the first difference. Two
 * lines that differ never look the same.
 *
 * @param cut says which lines these are; empty if they are all
 */
record OutputDiff(List<Row> rows, String cut) {
  private static final int BYTES = 20_000;
  private static final int LINE_BYTES = 1_000;
  private static final int ROW_MARKUP = 220;
  private static final int LINES_BEFORE = 3;
  private static final int MAX_ROWS = 40;

  /**
   * How far a mark grows to take in a whole word. It leaves the difference within the mark's cut.
   */
  private static final int WORD_BYTES = 60;

  /**
   * A side is null where that output has ended.
   *
   * @param note names the first characters that differ, where the eye might miss them
   */
  record Row(
      int number,
      boolean differs,
      @Nullable MarkedLine expected,
      @Nullable MarkedLine actual,
      String note) {
    int size() {
      return ROW_MARKUP
          + note.length()
          + (expected == null ? 0 : expected.size())
          + (actual == null ? 0 : actual.size());
    }
  }

  /** Compares whole outputs. Spacing is left out, unless nothing else makes the answer wrong. */
  static OutputDiff ofOutputs(String expected, String actual, Verdict verdict) {
    List<String> wanted = tidy(expected);
    List<String> printed = tidy(actual);
    if (verdict == Verdict.WA && wanted.equals(printed)) {
      wanted = List.of(expected.split("\n", -1));
      printed = List.of(actual.split("\n", -1));
    }
    return of(wanted, printed, 1, false, verdict);
  }

  static OutputDiff of(Transcript run, Verdict verdict) {
    return of(run.expected(), run.actual(), run.firstLine(), run.moreLines(), verdict);
  }

  private static OutputDiff of(
      List<String> expected,
      List<String> actual,
      int firstLine,
      boolean moreLines,
      Verdict verdict) {
    // A checker may accept output that differs.
    boolean marking = verdict != Verdict.AC;
    int count = Math.max(expected.size(), actual.size());
    int same = 0;
    while (same < Math.min(expected.size(), actual.size())
        && expected.get(same).equals(actual.get(same))) {
      same++;
    }
    int start = marking && same < count && same > 2 * LINES_BEFORE ? same - LINES_BEFORE : 0;
    ByteBudget budget = new ByteBudget(BYTES);
    List<Row> rows = new ArrayList<>();
    for (int at = start; at < count && rows.size() < MAX_ROWS; at++) {
      String wanted = at < expected.size() ? expected.get(at) : null;
      String printed = at < actual.size() ? actual.get(at) : null;
      boolean differs = marking && !Objects.equals(wanted, printed);
      Row row =
          new Row(
              firstLine + at,
              differs,
              side(wanted, printed, differs),
              side(printed, wanted, differs),
              differs && wanted != null && printed != null ? note(wanted, printed) : "");
      if (!budget.spend(row.size()) && at != same) {
        break;
      }
      rows.add(row);
    }
    int first = firstLine + start;
    boolean whole = first <= 1 && !moreLines && rows.size() == count;
    String range = Words.number(first) + " to " + Words.number(first + rows.size() - 1L);
    String cut = whole || rows.isEmpty() ? "" : "Only lines " + range + " are shown.";
    if (verdict == Verdict.WA && same == count) {
      cut = (cut + " What is wrong is not in the text shown here: see the message.").strip();
    }
    return new OutputDiff(rows, cut);
  }

  private static @Nullable MarkedLine side(
      @Nullable String line, @Nullable String other, boolean differs) {
    if (line == null) {
      return null;
    }
    return differs
        ? difference(line, other == null ? "" : other).exact()
        : MarkedLine.plain(line, LINE_BYTES);
  }

  /** Spacing is hard to see, and a letter outside ASCII may be drawn just like another. */
  private static String note(String expected, String actual) {
    int at = commonStart(expected, actual);
    boolean plain =
        isPlainAt(expected, at)
            && isPlainAt(actual, at)
            && !expected.replace(" ", "").equals(actual.replace(" ", ""));
    return plain
        ? ""
        : "First difference: expected "
            + nameAt(expected, at)
            + ", yours "
            + nameAt(actual, at)
            + ".";
  }

  private static boolean isPlainAt(String line, int at) {
    return at == line.length() || (line.charAt(at) >= ' ' && line.charAt(at) <= '~');
  }

  private static String nameAt(String line, int at) {
    if (at == line.length()) {
      return "the end of the line";
    }
    int point = line.codePointAt(at);
    String name = Character.getName(point);
    return Visible.codePoint(point)
        + (name == null ? "" : " (" + name.toLowerCase(Locale.ROOT) + ")");
  }

  /** The length of the start that two lines share, in whole characters. */
  private static int commonStart(String line, String other) {
    int at = Arrays.mismatch(line.toCharArray(), other.toCharArray());
    if (at < 0) {
      return line.length();
    }
    return at > 0 && Character.isHighSurrogate(line.charAt(at - 1)) ? at - 1 : at;
  }

  /** Marks what lies between the common start and the common end, widened to whole short words. */
  private static MarkedLine difference(String line, String other) {
    int shorter = Math.min(line.length(), other.length());
    int from = commonStart(line, other);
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
    if (!onlyExtraWords && Html.size(line.substring(wordStart, from)) <= WORD_BYTES) {
      from = wordStart;
    }
    if (Html.size(line.substring(to, wordEnd)) <= WORD_BYTES) {
      to = wordEnd;
    } else if (Character.isLowSurrogate(line.charAt(to))) {
      to++;
    }
    return MarkedLine.of(line, from, to, LINE_BYTES);
  }

  private static boolean startsWord(String line, int at) {
    return at == line.length() || line.charAt(at) == ' ';
  }

  private static List<String> tidy(String output) {
    return Arrays.stream(output.split("\n", -1))
        .map(line -> line.replaceAll("[ \t\r]+", " ").replaceAll("^ | \\z", ""))
        .filter(line -> !line.isEmpty())
        .toList();
  }
}
