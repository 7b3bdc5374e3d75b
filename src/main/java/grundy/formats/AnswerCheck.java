package grundy.formats;

import grundy.engine.build.Role;
import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Outcome;
import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;

/** Holds the answer files of a folder of cases against the folder's reference. */
public final class AnswerCheck {
  /** A brute force is not meant for large cases, and each costs its whole time limit. */
  private static final int MAX_TOO_HARD = 3;

  private AnswerCheck() {}

  public static void run(OwnProblem problem, DataChecks.Findings findings)
      throws InterruptedException {
    if (!problem.has(Role.REFERENCE)) {
      return;
    }
    try {
      Executable reference = problem.helper(Role.REFERENCE);
      Limits limits = Helper.limits(problem.judged().limits());
      try (CaseJudge judge =
          new CaseJudge(reference, limits, problem.judged().checker(), /* share= */ true)) {
        compare(problem.cases(), reference.name(), judge, findings);
      }
    } catch (UnusableInputException | JudgeFaultException e) {
      findings.failed(Reasons.of(e));
    }
  }

  private static void compare(
      List<TestCase> cases, String name, CaseJudge judge, DataChecks.Findings findings)
      throws InterruptedException {
    List<String> faults = new ArrayList<>();
    List<String> tooHard = new ArrayList<>();
    int agreed = 0;
    for (int at = 0; at < cases.size() && tooHard.size() < MAX_TOO_HARD; at++) {
      TestCase each = cases.get(at);
      findings.progress(at, cases.size(), name + ": " + each.name());
      CaseData data = each.data().get();
      Outcome outcome = judge.confirm(data, judge.probe(data), /* decides= */ true);
      if (outcome.verdict() == Verdict.AC) {
        agreed++;
      } else if (outcome.verdict() == Verdict.TLE || outcome.verdict() == Verdict.MLE) {
        tooHard.add(each.name());
      } else {
        String how =
            outcome.verdict() == Verdict.WA ? " disagrees with the answer of" : " fails on";
        faults.add(name + how + " case " + each.name() + ": " + outcome.reason());
      }
    }
    if (agreed > 0 || !faults.isEmpty()) {
      DataChecks.report(faults, name + " agrees with " + Words.count(agreed, "answer"), findings);
    }
    if (!tooHard.isEmpty()) {
      findings.skipped(
          Words.count(cases.size() - agreed - faults.size(), "answer")
              + ", since "
              + name
              + " runs out of time or memory on "
              + String.join(", ", tooHard));
    }
  }
}
