package grundy.authoring;

import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.List;

/**
 * What checking a problem of the user's own found.
 *
 * @param judgeable false if a grading would end in a judge error, whatever was submitted
 * @param cases how many there are
 * @param faults what is wrong with the cases or the validator, a sentence each
 * @param skipped the submissions that were not graded, each with the reason
 */
public record OwnVerification(
    String problem,
    String title,
    boolean passed,
    boolean judgeable,
    int cases,
    Limits limits,
    List<String> faults,
    List<Graded> submissions,
    List<String> skipped) {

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
