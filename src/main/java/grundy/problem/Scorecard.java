package grundy.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** The score of one grading so far. It is given the cases in their order. */
public interface Scorecard {
  /** Whether this case can still change the score. Once it cannot, that stays so. */
  boolean needs(TestCase testCase);

  /**
   * Takes a case that was run.
   *
   * @throws JudgeFaultException if the validator's points break the problem's rules
   */
  void add(TestCase testCase, Verdict verdict, Ruling.@Nullable Points points);

  /** The submission's score and verdict. A case that was not added has not passed. */
  Score total();

  List<Score> groups();
}
