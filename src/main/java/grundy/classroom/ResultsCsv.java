package grundy.classroom;

import grundy.io.Visible;
import java.io.IOException;
import java.io.Writer;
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
    // Without a byte order mark Excel reads the names in the local code page.
    out.write('\uFEFF');
    CSVPrinter csv = new CSVPrinter(out, CSVFormat.EXCEL);
    csv.printRecord(
        "name", "id", "late", "verdict", "cases passed", "cases", "time", "memory", "message");
    for (Mark mark : marks.all()) {
      csv.printRecord(
          text(mark.person().name()),
          text(mark.person().id()),
          mark.person().late() ? "yes" : "",
          mark.verdict(),
          mark.hasVerdict() ? mark.passed() : "",
          marks.cases(),
          mark.ran() ? mark.cpuMillis() : "",
          mark.ran() && mark.memoryKib() > 0 ? mark.memoryKib() : "",
          text(mark.message()));
    }
    csv.flush();
  }

  /** One line, with an apostrophe before anything that a spreadsheet would calculate. */
  static String text(String value) {
    return BEFORE_FORMULA.matcher(Visible.line(value).replace('\t', ' ')).replaceAll("'");
  }
}
