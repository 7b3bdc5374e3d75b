package grundy.view.terminal;

import grundy.authoring.OwnVerification;
import grundy.authoring.OwnVerification.Graded;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.List;

/** The check of a user's own problem as the terminal shows it, with a row for each submission. */
public final class OwnVerificationText {
  private OwnVerificationText() {}

  public static String of(OwnVerification found, boolean colours) {
    ResultLayout layout = new ResultLayout(colours);
    layout.paragraph(
        Visible.line(found.title())
            + ": "
            + Words.count(found.cases(), "case")
            + ", "
            + Words.duration(found.limits().cpuMillis())
            + ", "
            + Words.number(found.limits().memoryMib())
            + " MiB");
    layout.gap();
    found.faults().forEach(fault -> layout.row("FAILED", fault));
    for (Graded each : found.submissions()) {
      String got = Visible.line(each.name()) + ": " + each.verdict();
      if (each.passed()) {
        layout.row("ok", got + ", " + Words.duration(each.cpuMillis()));
      } else {
        List<String> expected = each.expected().stream().map(Verdict::name).toList();
        layout.row(
            "FAILED", got + ", not " + String.join(" or ", expected) + "\n" + each.message());
      }
    }
    found.skipped().forEach(reason -> layout.row("skipped", reason));
    return layout.gap().paragraph(conclusion(found)).toString();
  }

  private static String conclusion(OwnVerification found) {
    long wrong = found.submissions().stream().filter(each -> !each.passed()).count();
    String all = Words.count(found.submissions().size(), "Java submission");
    if (!found.judgeable()) {
      return "The problem cannot be judged as it is.";
    } else if (!found.faults().isEmpty()) {
      return "The problem is not complete.";
    } else if (found.submissions().isEmpty()) {
      return "Every case can be read. There is no Java submission to check.";
    }
    return wrong == 0
        ? "Every case can be read, and " + all + " got the expected verdict."
        : wrong + " of " + all + " did not get the expected verdict.";
  }
}
