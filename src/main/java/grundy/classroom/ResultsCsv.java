package grundy.classroom;

import grundy.classroom.assignment.Points;
import grundy.classroom.roster.Student;
import grundy.io.Visible;
import java.io.IOException;
import java.io.Writer;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVPrinter;

/** The marks for a spreadsheet. */
final class ResultsCsv {
  /** Where the list separator is a semicolon, Excel starts a cell after one, even within quotes. */
  private static final Pattern BEFORE_FORMULA =
      Pattern.compile("(?:^|(?<=;))(?=[\\h\"]*[-=+@－＝＋＠])");

  private ResultsCsv() {}

  static void write(Marks marks, Writer out) throws IOException {
    BatchSettings settings = marks.settings();
    // Without a byte order mark Excel reads the names in the local code page.
    out.write('\uFEFF');
    CSVPrinter csv = new CSVPrinter(out, CSVFormat.EXCEL);
    List<String> header = new ArrayList<>(List.of("name", "id", "late"));
    if (settings.single()) {
      header.addAll(
          List.of("verdict", "cases passed", "cases", "time", "memory", "message", "score"));
    } else {
      for (BatchSettings.Task task : settings.tasks()) {
        String name = text(task.problem().name());
        header.addAll(List.of(name, name + " verdict"));
      }
      header.addAll(List.of("total", "message"));
    }
    header.add("guess");
    boolean adjusted = marks.any(mark -> !mark.explanation().isEmpty());
    header.addAll(adjusted ? List.of("adjustments") : List.of());
    csv.printRecord(header);
    int cases = settings.tasks().get(0).cases().size();
    for (MarkRow row : marks.all()) {
      Student student = row.student();
      List<Object> cells =
          new ArrayList<>(
              List.of(text(student.name()), text(student.id()), student.late() ? "yes" : ""));
      if (settings.single()) {
        cells.addAll(details(row.marks().get(0), cases));
      } else {
        row.marks().forEach(mark -> cells.addAll(List.of(Points.cell(mark.points()), mark.code())));
        cells.addAll(List.of(Points.cell(row.total()), text(row.faults())));
      }
      cells.add(text(row.guesses()));
      cells.addAll(adjusted ? List.of(text(row.adjustments())) : List.of());
      csv.printRecord(cells);
    }
    csv.flush();
  }

  private static List<Object> details(Mark mark, int cases) {
    return List.of(
        mark.verdict(),
        mark.hasVerdict() ? mark.passed() : "",
        cases,
        mark.ran() ? mark.cpuMillis() : "",
        mark.ran() && mark.memoryKib() > 0 ? mark.memoryKib() : "",
        text(mark.message()),
        Points.cell(mark.points()));
  }

  /** One line, with an apostrophe before anything that a spreadsheet would calculate. */
  static String text(String value) {
    return BEFORE_FORMULA.matcher(Visible.line(value).replace('\t', ' ')).replaceAll("'");
  }
}
