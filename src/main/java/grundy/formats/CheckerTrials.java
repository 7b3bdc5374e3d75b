package grundy.formats;

import grundy.engine.judge.Validator;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Ruling;
import grundy.problem.TestCase;
import java.io.IOException;
import java.util.Optional;

/** Tries a problem's own checker or validator on outputs that no right program prints. */
public final class CheckerTrials {
  private static final Bytes EMPTY = Bytes.of("");
  private static final Bytes JUNK = Bytes.of("junk ?! x1 -\n#%& 0x 1..2 ~\n");
  private static final int ANSWER_START_BYTES = 4_096;

  private final OwnProblem problem;
  private final DataChecks.Findings findings;
  private final String subject;

  private CheckerTrials(OwnProblem problem, DataChecks.Findings findings) {
    this.problem = problem;
    this.findings = findings;
    this.subject = problem.isPackage() ? "the validator" : "the checker";
  }

  public static void run(OwnProblem problem, DataChecks.Findings findings)
      throws InterruptedException {
    Checker checker = problem.judged().checker();
    if (checker.needsNoAnswer() || checker instanceof Validator) {
      new CheckerTrials(problem, findings).run();
    }
  }

  private void run() throws InterruptedException {
    Optional<String> onEmpty = faultOn(EMPTY, "an empty output");
    Optional<String> onJunk = faultOn(JUNK, "junk");
    onEmpty.ifPresent(findings::failed);
    onJunk.ifPresent(findings::failed);
    if (onEmpty.isEmpty() && onJunk.isEmpty()) {
      findings.passed(subject + " withstands junk and an empty output");
    }
  }

  /** The first crash, or the first acceptance on a case whose answer is not empty. */
  private Optional<String> faultOn(Bytes output, String what) throws InterruptedException {
    int done = 0;
    for (TestCase each : problem.cases()) {
      findings.progress(done++, problem.cases().size(), what + ": " + each.name());
      CaseData data = each.data().get();
      try {
        if (rewards(data, output) && !data.answer().head(ANSWER_START_BYTES).isBlank()) {
          return Optional.of(
              subject
                  + " accepts "
                  + what
                  + " on case "
                  + each.name()
                  + ", so a wrong program would pass");
        }
      } catch (IOException | JudgeFaultException e) {
        return Optional.of("given " + what + " on case " + each.name() + ", " + Reasons.of(e));
      }
    }
    return Optional.empty();
  }

  /** Asking for another pass is no reward yet, and nor is a score of 0. */
  private boolean rewards(CaseData data, Bytes output) throws IOException, InterruptedException {
    if (problem.judged().checker() instanceof Validator validator) {
      try (Validator.Session session = validator.open(data)) {
        return rewards(session.rule(session.prepare(data.input()).run(output)))
            && session.nextPass().isEmpty();
      }
    }
    return rewards(problem.judged().checker().check(data, output));
  }

  private static boolean rewards(Ruling ruling) {
    return ruling.accepted() && (ruling.points() == null || ruling.points().value() != 0);
  }
}
