package grundy.authoring;

import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What checking a problem of the user's own found.
 *
 * @param judgeable false if a grading would end in a judge error, whatever was submitted
 * @param cases how many there are
 * @param unitTests true where they are JUnit tests, and otherwise absent
 * @param checks what the validators were found to do right
 * @param faults what is wrong with the cases or the validators, a sentence each
 * @param skipped the programs and rules that were not checked, each with the reason
 * @param rules as in a grading's result
 * @param notes on how it is judged
 */
public record OwnVerification(
    String problem,
    String title,
    boolean passed,
    boolean judgeable,
    int cases,
    @Nullable Boolean unitTests,
    @Nullable String rules,
    Limits limits,
    List<String> checks,
    List<String> faults,
    List<CheckedExample> submissions,
    List<String> skipped,
    List<String> notes) {

  /**
   * One of the package's submissions.
   *
   * @param expected the verdicts that the package names for it
   * @param unmet the expectations that it does not meet, a clause each
   * @param score present in a scored problem
   */
  public record CheckedExample(
      String name,
      boolean passed,
      List<Verdict> expected,
      List<String> unmet,
      Verdict verdict,
      @Nullable BigDecimal score,
      long cpuMillis,
      String message) {}
}
