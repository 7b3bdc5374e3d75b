package grundy.view.html;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;

/**
 * One source with line numbers. A long one keeps its start and the lines around its errors.
 *
 * @param cut says how many lines are left out at the end; empty if none is
 */
record SourceListing(String name, String length, List<Line> lines, String cut) {
  private static final int LINE_BYTES = 1_200;
  private static final int LINE_MARKUP = 50;
  private static final int LINES_AROUND = 3;

  /**
   * A line that is shown.
   *
   * @param gap says how many lines are left out before it; empty if none is
   * @param anchor empty unless an error points here
   */
  record Line(int number, MarkedLine code, String gap, String anchor, List<String> messages) {}

  static String anchor(int fileIndex, int line) {
    return "source-" + (fileIndex + 1) + "-line-" + line;
  }

  static List<String> linesOf(SourceFile file) {
    return file.text().lines().toList();
  }

  /** The line of an error, which may point past the end of the file, as "reached end" does. */
  static int lineOf(SourceMessage error, List<String> lines) {
    return Math.min(error.line(), lines.size());
  }

  /** The line with the word or sign at the column marked. */
  static MarkedLine pointAt(String line, int column) {
    if (column < 1 || column > line.length()) {
      return MarkedLine.plain(line, LINE_BYTES);
    }
    int from = column - 1;
    from -= from > 0 && Character.isLowSurrogate(line.charAt(from)) ? 1 : 0;
    int to = line.offsetByCodePoints(from, 1);
    while (to < line.length()
        && Character.isJavaIdentifierPart(line.charAt(from))
        && Character.isJavaIdentifierPart(line.charAt(to))) {
      to++;
    }
    return MarkedLine.of(line, from, to, LINE_BYTES);
  }

  /** The lines of the errors are shown whatever the budget, as errors are few. */
  static SourceListing of(
      int fileIndex, String name, List<String> text, List<SourceMessage> errors, int bytes) {
    Map<Integer, MarkedLine> shown = new TreeMap<>();
    Map<Integer, List<String>> messages = new TreeMap<>();
    for (SourceMessage error : errors) {
      int number = lineOf(error, text);
      if (number >= 1) {
        shown.putIfAbsent(number, pointAt(text.get(number - 1), error.column()));
        messages
            .computeIfAbsent(number, unused -> new ArrayList<>())
            .add(Html.clip(error.message().lines().findFirst().orElse(""), 300));
      }
    }
    ByteBudget budget = new ByteBudget(bytes);
    for (int number : messages.keySet()) {
      show(text, number - LINES_AROUND, number + LINES_AROUND, shown, budget);
    }
    show(text, 1, text.size(), shown, budget);

    List<Line> lines = new ArrayList<>();
    int previous = 0;
    for (Map.Entry<Integer, MarkedLine> line : shown.entrySet()) {
      int number = line.getKey();
      lines.add(
          new Line(
              number,
              line.getValue(),
              leftOut(number - previous - 1),
              messages.containsKey(number) ? anchor(fileIndex, number) : "",
              messages.getOrDefault(number, List.of())));
      previous = number;
    }
    return new SourceListing(
        name, Words.count(text.size(), "line"), lines, leftOut(text.size() - previous));
  }

  /** What the whole text would take, counted no further than {@code max}. */
  static int size(List<String> text, int max) {
    int size = 0;
    for (int at = 0; at < text.size() && size < max; at++) {
      size += LINE_MARKUP + MarkedLine.plain(text.get(at), LINE_BYTES).size();
    }
    return Math.min(size, max);
  }

  private static void show(
      List<String> text, int first, int last, Map<Integer, MarkedLine> shown, ByteBudget budget) {
    for (int number = Math.max(1, first); number <= Math.min(last, text.size()); number++) {
      if (!shown.containsKey(number)) {
        MarkedLine code = MarkedLine.plain(text.get(number - 1), LINE_BYTES);
        if (!budget.spend(LINE_MARKUP + code.size())) {
          return;
        }
        shown.put(number, code);
      }
    }
  }

  private static String leftOut(int count) {
    return count == 0 ? "" : Words.count(count, "line") + " left out";
  }
}
