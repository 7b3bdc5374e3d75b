package grundy.view.terminal;

import grundy.authoring.Check;
import grundy.authoring.Verification;
import grundy.io.TextTable;
import grundy.io.Visible;
import grundy.io.Words;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;

/** Verifications as a table, with a row a problem and a column a check, and then their faults. */
public final class VerificationText {
  private static final int MAX_FAULTS_A_CHECK = 10;
  private static final int MAX_FAULT_LENGTH = 400;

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
    return String.join("\n", TextTable.lines(rows, column -> column > 0)) + "\n";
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
                    .append(Visible.line(Words.abridge(fault, MAX_FAULT_LENGTH)))
                    .append('\n'));
    int hidden = check.faults().size() - MAX_FAULTS_A_CHECK;
    if (hidden > 0) {
      text.append("  … ").append(Words.count(hidden, "more fault")).append(", listed by --json\n");
    }
  }
}
