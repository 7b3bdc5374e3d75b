package grundy.classroom;

import grundy.classroom.assignment.Assignment;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.Words;
import java.util.HashMap;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;

/**
 * Fills one Canvas export with the marks of several assignments, each under its title or its id.
 */
public final class TermGradebook {
  /** One assignment's marks. */
  public record Column(String id, Assignment assignment, List<Scoreboard.Row> rows) {}

  /** {@code remarks} are what the teacher should know, as sentences. */
  public record Filled(Bytes content, List<String> remarks) {}

  private TermGradebook() {}

  public static Filled fill(byte[] export, Encoding encoding, List<Column> columns) {
    GradeSheet sheet = Gradebook.read(export, "The gradebook", encoding);
    if (!sheet.canvas) {
      throw sheet.refusal(
          "is no export from Canvas; fill a Moodle worksheet on its assignment's Class page");
    }
    Map<Integer, String> filled = new HashMap<>();
    Set<String> remarks = new LinkedHashSet<>();
    for (Column column : columns) {
      String title = column.assignment().title();
      List<Integer> found =
          sheet.columnsNamed(title).isEmpty()
              ? sheet.columnsNamed(column.id())
              : sheet.columnsNamed(title);
      if (found.isEmpty()) {
        remarks.add(title + " was left out, since no column has its title or its id.");
      } else if (found.size() > 1 || filled.put(found.get(0), title) != null) {
        throw sheet.refusal(
            "does not have one column of its own for "
                + title
                + "; give each assignment another title");
      } else {
        Gradebook book =
            new Gradebook(sheet, sheet.header.get(found.get(0)), column.assignment(), true);
        remarks.addAll(book.fill(column.rows().stream().map(TermGradebook::markRow).toList()));
      }
    }
    if (filled.isEmpty()) {
      throw sheet.refusal(
          "has no column with an assignment's title; its own are "
              + Words.abridge(String.join(", ", sheet.assignments()), 600));
    }
    return new Filled(sheet.cells.content(), List.copyOf(remarks));
  }

  private static MarkRow markRow(Scoreboard.Row row) {
    return new MarkRow(row.person(), row.person().name(), "", row.marks(), false);
  }
}
