package grundy.terminal;

import java.util.List;

/** The judge's own prose and tables, laid out for 80 columns. */
final class Page {
  static final int WIDTH = 80;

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
    String rest = words;
    while (rest.length() > WIDTH && rest.lastIndexOf(' ', WIDTH) > 0) {
      int end = rest.lastIndexOf(' ', WIDTH);
      line(rest.substring(0, end));
      rest = rest.substring(end + 1);
    }
    return line(rest);
  }

  /** Headings first. A column of numbers stands to the right. */
  Page table(List<List<String>> rows) {
    List<StringBuilder> lines = rows.stream().map(row -> new StringBuilder()).toList();
    for (int column = 0; column < rows.get(0).size(); column++) {
      int at = column;
      List<String> cells = rows.stream().map(row -> row.get(at)).toList();
      int width = cells.stream().mapToInt(String::length).max().orElseThrow();
      boolean numbers = cells.stream().anyMatch(cell -> cell.matches("\\d+"));
      for (int row = 0; row < rows.size(); row++) {
        String cell = cells.get(row);
        lines.get(row).append("  ").append(numbers ? right(cell, width) : left(cell, width));
      }
    }
    line(faint(lines.get(0).toString().stripTrailing()));
    lines.stream().skip(1).forEach(row -> line(row.toString()));
    return this;
  }

  static String left(String cell, int width) {
    return cell + " ".repeat(width - cell.length());
  }

  static String right(String cell, int width) {
    return " ".repeat(width - cell.length()) + cell;
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
