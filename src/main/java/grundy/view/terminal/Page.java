package grundy.view.terminal;

import grundy.io.Ansi;
import grundy.io.TextTable;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.IntStream;

/** The judge's own prose and tables, laid out for 80 columns. */
final class Page {
  static final int WIDTH = 80;

  /** A space, unless it is within "(3, 4)" or "n = 7", or before a clause's last short number. */
  private static final Pattern BREAK = Pattern.compile("(?<!=) (?!=|\\d+\\)|\\d{1,3}(?:[.:]|$))");

  private final StringBuilder text = new StringBuilder();
  private final Ansi ansi;

  Page(boolean colours) {
    this.ansi = new Ansi(colours);
  }

  String bold(String words) {
    return ansi.bold(words);
  }

  String faint(String words) {
    return ansi.faint(words);
  }

  Page line(String line) {
    text.append(line.stripTrailing()).append('\n');
    return this;
  }

  Page gap() {
    return line("");
  }

  Page paragraph(String words) {
    wrap(words, WIDTH).forEach(this::line);
    return this;
  }

  /**
   * Headings first. A column of numbers stands to the right, and the widest, if it holds words, is
   * wrapped when the page is too narrow.
   */
  Page table(List<List<String>> rows) {
    int[] widths = TextTable.widths(rows);
    int widest = 0;
    for (int at = 0; at < widths.length; at++) {
      widest = widths[at] > widths[widest] ? at : widest;
    }
    int excess = IntStream.of(widths).sum() + 2 * widths.length - WIDTH;
    List<List<String>> wrapped = new ArrayList<>(rows.subList(0, 1));
    for (List<String> row : rows.subList(1, rows.size())) {
      List<String> cells = new ArrayList<>(row);
      for (String piece : wrap(row.get(widest), widths[widest] - excess)) {
        cells.set(widest, piece);
        wrapped.add(List.copyOf(cells));
        Collections.fill(cells, "");
      }
    }
    List<Boolean> numbers =
        IntStream.range(0, widths.length).mapToObj(at -> holdsNumbers(rows, at)).toList();
    List<String> lines = TextTable.lines(wrapped, numbers::get);
    line(faint("  " + lines.get(0)));
    lines.stream().skip(1).forEach(each -> line("  " + each));
    return this;
  }

  private static boolean holdsNumbers(List<List<String>> rows, int column) {
    return rows.stream().anyMatch(row -> row.get(column).matches("\\d+"))
        && rows.stream().skip(1).noneMatch(row -> row.get(column).contains(" "));
  }

  private static List<String> wrap(String words, int width) {
    List<String> lines = new ArrayList<>();
    String line = "";
    for (String piece : BREAK.split(words, -1)) {
      if (!line.isEmpty() && line.length() + 1 + piece.length() > width) {
        lines.add(line);
        line = "";
      }
      line = line.isEmpty() ? piece : line + " " + piece;
    }
    lines.add(line);
    return lines;
  }

  static String right(String cell, int width) {
    return " ".repeat(Math.max(0, width - cell.length())) + cell;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
