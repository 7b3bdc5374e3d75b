package grundy.view.terminal;

import grundy.authoring.OwnVerification;
import grundy.authoring.OwnVerification.CheckedExample;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Verdict;
import java.util.stream.Collectors;

/** The check of a user's own problem as the terminal shows it, with a row for each submission. */
public final class OwnVerificationText {
  private OwnVerificationText() {}

  public static String of(OwnVerification found, boolean colours) {
    ResultLayout layout = new ResultLayout(colours);
    layout.paragraph(
        Visible.line(found.title())
            + ": "
            + Words.count(found.cases(), found.unitTests() == null ? "case" : "test")
            + ", "
            + Words.duration(found.limits().cpuMillis())
            + ", "
            + Words.number(found.limits().memoryMib())
            + " MiB");
    layout.gap();
    found.checks().forEach(check -> layout.row("ok", check));
    found.faults().forEach(fault -> layout.row("FAILED", fault));
    found
        .submissions()
        .forEach(each -> layout.row(each.passed() ? "ok" : "FAILED", describe(each)));
    found.skipped().forEach(reason -> layout.row("skipped", reason));
    found.notes().forEach(note -> layout.row("note", note));
    return layout.gap().paragraph(conclusion(found)).toString();
  }

  private static String describe(CheckedExample each) {
    String got =
        Visible.line(each.name())
            + ": "
            + each.verdict()
            + (each.score() == null ? "" : ", scores " + each.score().toPlainString());
    String expected =
        each.expected().stream().map(Verdict::name).collect(Collectors.joining(" or "));
    boolean otherVerdict = !expected.isEmpty() && !each.expected().contains(each.verdict());
    if (each.passed()) {
      return got
          + (otherVerdict && each.verdict() != Verdict.OLE
              ? ", and " + expected + " on some case"
              : "")
          + ", "
          + Words.duration(each.cpuMillis());
    }
    return got
        + (otherVerdict ? ", not " + expected : "")
        + each.unmet().stream()
            .map(clause -> "\nUnexpected: " + Words.sentenceEnd(clause))
            .collect(Collectors.joining())
        + "\n"
        + each.message();
  }

  private static String conclusion(OwnVerification found) {
    long wrong = found.submissions().stream().filter(each -> !each.passed()).count();
    String all = Words.count(found.submissions().size(), "submission");
    if (!found.judgeable()) {
      return "The problem cannot be judged as it is.";
    } else if (!found.faults().isEmpty()) {
      return found.unitTests() == null
          ? "The problem's data or validators need mending."
          : "The tests or the solution need mending.";
    } else if (found.unitTests() != null && wrong == 0) {
      return found.checks().isEmpty() ? "The tests can be listed." : "The tests are ready.";
    } else if (found.submissions().isEmpty()) {
      return "Every case can be read. No submission was checked.";
    }
    return wrong == 0
        ? "Every case can be read, and " + all + " did as expected."
        : wrong + " of " + all + " did not do as expected.";
  }
}
