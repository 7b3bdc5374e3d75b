package grundy.view.terminal;

import grundy.authoring.Check;
import grundy.authoring.Verification;
import grundy.io.Visible;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;

/** Verifications as a table, with a row a problem and a column a check, and then their faults. */
public final class VerificationText {
  private static final int MAX_FAULTS_A_CHECK = 10;
  private static final int LONGEST_FAULT = 400;

  private VerificationText() {}

  public static String of(List<Verification> all) {
    StringBuilder text = new StringBuilder(table(all)).append('\n');
    List<Verification> failed = all.stream().filter(each -> !each.passed()).toList();
    for (Verification each : failed) {
      text.append(Visible.line(each.problem())).append(":\n");
      each.checks().forEach(check -> appendFaults(check, text));
      text.append('\n');
    }
    String problems = Words.count(all.size(), "problem");
    return text
        + (failed.isEmpty()
            ? problems + " verified.\n"
            : failed.size() + " of " + problems + " failed.\n");
  }

  private static String table(List<Verification> all) {
    List<String> names =
        all.stream().flatMap(each -> each.checks().stream()).map(Check::name).distinct().toList();
    List<List<String>> rows = new ArrayList<>();
    rows.add(Stream.concat(Stream.of("problem"), names.stream()).toList());
    for (Verification each : all) {
      rows.add(
          Stream.concat(Stream.of(each.problem()), names.stream().map(name -> cell(each, name)))
              .map(Visible::line)
              .toList());
    }
    int[] widths = new int[names.size() + 1];
    Arrays.setAll(widths, i -> rows.stream().mapToInt(row -> row.get(i).length()).max().orElse(0));
    StringBuilder text = new StringBuilder();
    for (List<String> row : rows) {
      text.append(row.get(0)).append(" ".repeat(widths[0] - row.get(0).length()));
      for (int i = 1; i < widths.length; i++) {
        text.append(" ".repeat(2 + widths[i] - row.get(i).length())).append(row.get(i));
      }
      text.append('\n');
    }
    return text.toString();
  }

  private static String cell(Verification verification, String name) {
    return verification.checks().stream()
        .filter(check -> check.name().equals(name))
        .findFirst()
        .map(check -> check.passed() ? check.summary() : "FAILED")
        .orElse("-");
  }

  private static void appendFaults(Check check, StringBuilder text) {
    check.faults().stream()
        .limit(MAX_FAULTS_A_CHECK)
        .forEach(
            fault ->
                text.append("  ")
                    .append(Visible.line(Words.abridge(fault, LONGEST_FAULT)))
                    .append('\n'));
    int hidden = check.faults().size() - MAX_FAULTS_A_CHECK;
    if (hidden > 0) {
      text.append("  … ").append(Words.count(hidden, "more fault")).append(", listed by --json\n");
    }
  }
}
