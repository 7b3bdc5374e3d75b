package grundy.terminal;

import grundy.custom.OwnVerification;
import grundy.custom.OwnVerification.Graded;
import grundy.judge.Verdict;
import grundy.text.Visible;
import grundy.text.Words;
import java.util.List;

/** The check of a user's own problem as the terminal shows it, with a row for each submission. */
public final class OwnVerificationText {
  private OwnVerificationText() {}

  public static String of(OwnVerification found, boolean colours) {
    Sheet sheet = new Sheet(colours);
    sheet.paragraph(
        Visible.line(found.title())
            + ": "
            + Words.count(found.cases(), "case")
            + ", "
            + Words.duration(found.limits().cpuMillis())
            + ", "
            + Words.number(found.limits().memoryMib())
            + " MiB");
    sheet.gap();
    found.faults().forEach(fault -> sheet.row("FAILED", fault));
    for (Graded each : found.submissions()) {
      String got = Visible.line(each.name()) + ": " + each.verdict();
      if (each.passed()) {
        sheet.row("ok", got + ", " + Words.duration(each.cpuMillis()));
      } else {
        List<String> expected = each.expected().stream().map(Verdict::name).toList();
        sheet.row("FAILED", got + ", not " + String.join(" or ", expected) + "\n" + each.message());
      }
    }
    found.skipped().forEach(reason -> sheet.row("skipped", reason));
    return sheet.gap().paragraph(conclusion(found)).toString();
  }

  private static String conclusion(OwnVerification found) {
    long wrong = found.submissions().stream().filter(each -> !each.passed()).count();
    String all = Words.count(found.submissions().size(), "Java submission");
    if (!found.judgeable()) {
      return "The problem cannot be judged as it is.";
    } else if (found.submissions().isEmpty()) {
      return "Every case can be read. There is no Java submission to check.";
    }
    return wrong == 0
        ? "Every case can be read, and " + all + " got the expected verdict."
        : wrong + " of " + all + " did not get the expected verdict.";
  }
}
