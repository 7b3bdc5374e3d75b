package grundy.io;

import java.util.ArrayList;
import java.util.List;
import java.util.function.IntPredicate;

/** Lines up cells in columns, two spaces apart, for a terminal. */
public final class TextTable {
  private TextTable() {}

  /** A line for each row. {@code alignRight} is asked about each column, counted from 0. */
  public static List<String> lines(List<List<String>> rows, IntPredicate alignRight) {
    int[] widths = widths(rows);
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder();
      for (int at = 0; at < widths.length; at++) {
        String cell = row.get(at);
        String padding = " ".repeat(widths[at] - Ansi.columns(cell));
        line.append(alignRight.test(at) ? padding + cell : cell + padding).append("  ");
      }
      lines.add(line.toString().stripTrailing());
    }
    return lines;
  }

  /** The width of each column's widest cell. */
  public static int[] widths(List<List<String>> rows) {
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int at = 0; at < widths.length; at++) {
        widths[at] = Math.max(widths[at], Ansi.columns(row.get(at)));
      }
    }
    return widths;
  }
}
