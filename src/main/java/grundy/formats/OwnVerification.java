package grundy.formats;

import grundy.engine.judge.Verdict;
import grundy.problem.Limits;
import java.util.List;

/**
 * What checking a problem of the user's own found.
 *
 * @param cases how many there are
 * @param faults what is wrong with the cases or the validator, a sentence each
 * @param skipped the submissions that were not graded, each with the reason
 */
public record OwnVerification(
    String problem,
    String title,
    boolean passed,
    int cases,
    Limits limits,
    List<String> faults,
    List<Graded> submissions,
    List<String> skipped) {

  /** False if a grading would end in a judge error, whatever was submitted. */
  public boolean judgeable() {
    return faults.isEmpty() && submissions.stream().noneMatch(each -> each.verdict() == Verdict.JE);
  }

  /**
   * One of the package's submissions.
   *
   * @param expected the verdicts that its folder names
   */
  public record Graded(
      String name,
      boolean passed,
      List<Verdict> expected,
      Verdict verdict,
      long cpuMillis,
      String message) {}
}
