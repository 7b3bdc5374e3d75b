package grundy.view.terminal;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.IntStream;

/** The judge's own prose and tables, laid out for 80 columns. */
final class Page {
  static final int WIDTH = 80;

  /** A space, unless it is within "(3, 4)" or "n = 7", or before a clause's last short number. */
  private static final Pattern BREAK = Pattern.compile("(?<!=) (?!=|\\d+\\)|\\d{1,3}(?:[.:]|$))");

  private final StringBuilder text = new StringBuilder();
  private final boolean colours;

  Page(boolean colours) {
    this.colours = colours;
  }

  String bold(String words) {
    return colours ? "\033[1m" + words + "\033[0m" : words;
  }

  String faint(String words) {
    return colours ? "\033[2m" + words + "\033[0m" : words;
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
    List<Column> columns =
        IntStream.range(0, rows.get(0).size())
            .mapToObj(at -> Column.of(rows.stream().map(row -> row.get(at)).toList()))
            .collect(Collectors.toCollection(ArrayList::new));
    Column widest = Collections.max(columns, Comparator.comparingInt(Column::width));
    int wrapped = columns.indexOf(widest);
    int excess = columns.stream().mapToInt(column -> column.width() + 2).sum() - WIDTH;
    int width = widest.width() - (widest.numbers() ? 0 : Math.max(0, excess));
    columns.set(wrapped, new Column(width, widest.numbers()));
    line(faint(row(columns, rows.get(0))));
    for (List<String> row : rows.subList(1, rows.size())) {
      List<String> cells = new ArrayList<>(row);
      for (String piece : wrap(row.get(wrapped), width)) {
        cells.set(wrapped, piece);
        line(row(columns, cells));
        Collections.fill(cells, "");
      }
    }
    return this;
  }

  private record Column(int width, boolean numbers) {
    static Column of(List<String> cells) {
      return new Column(
          cells.stream().mapToInt(String::length).max().orElseThrow(),
          cells.stream().anyMatch(cell -> cell.matches("\\d+"))
              && cells.stream().skip(1).noneMatch(cell -> cell.contains(" ")));
    }
  }

  private static String row(List<Column> columns, List<String> cells) {
    StringBuilder line = new StringBuilder();
    for (int at = 0; at < cells.size(); at++) {
      Column column = columns.get(at);
      String cell = cells.get(at);
      line.append("  ")
          .append(column.numbers() ? right(cell, column.width()) : left(cell, column.width()));
    }
    return line.toString().stripTrailing();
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

  static String left(String cell, int width) {
    return cell + " ".repeat(Math.max(0, width - cell.length()));
  }

  static String right(String cell, int width) {
    return " ".repeat(Math.max(0, width - cell.length())) + cell;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
