package grundy.problem;

import java.util.List;

/**
 * A group of cases that is scored together.
 *
 * @param maxScore infinite where there is no bound
 * @param requires the groups, {@link TestCase#SAMPLE} among them, without which it scores nothing
 */
public record Group(String name, Aggregation aggregation, double maxScore, List<String> requires) {

  /** How a group's score follows from its parts. */
  public enum Aggregation {
    /** All or nothing. */
    PASS_FAIL,
    SUM,
    MIN
  }

  /** Whether the case lies in this group, or in a folder within it. */
  boolean holds(TestCase testCase) {
    return (testCase.group() + "/").startsWith(name + "/");
  }
}
