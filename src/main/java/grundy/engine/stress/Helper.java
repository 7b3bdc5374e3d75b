package grundy.engine.stress;

import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Outcome;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.Verdict;
import java.util.List;

/**
 * The user's generator or reference. It runs as a submission does, but its failure is a wrong call,
 * never a verdict. It belongs to one thread.
 *
 * @param name "the generator Gen.java"
 * @param cureForSlowness what to do when it passes a limit
 */
record Helper(String name, CaseJudge caseJudge, String cureForSlowness) {
  /** What it printed. The occasion is for a message: "with the seed 7". */
  Bytes run(Bytes input, List<String> arguments, String occasion) throws InterruptedException {
    Outcome outcome = caseJudge.execute(input, arguments);
    if (outcome.verdict() != Verdict.AC) {
      throw fault(
          occasion,
          outcome.reason(),
          outcome.verdict() == Verdict.RE ? "mend it" : cureForSlowness);
    }
    return Bytes.of(outcome.facts().output().all());
  }

  UnusableInputException fault(String occasion, String reason, String cure) {
    return new UnusableInputException(
        name + ", not the solution, failed " + occasion + ": " + reason + "; " + cure);
  }
}
