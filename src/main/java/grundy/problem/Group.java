package grundy.problem;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A group of cases that is scored together.
 *
 * @param maxScore infinite where there is no bound
 * @param requires the groups, {@link TestCase#SAMPLE} among them, without which it scores nothing
 * @param hint the author's words for a program that fails the group
 */
public record Group(
    String name,
    Aggregation aggregation,
    double maxScore,
    List<String> requires,
    @Nullable String hint) {

  /** How a group's score follows from its parts. */
  public enum Aggregation {
    /** All or nothing. */
    PASS_FAIL,
    SUM,
    MIN
  }

  public Group(String name, Aggregation aggregation, double maxScore, List<String> requires) {
    this(name, aggregation, maxScore, requires, null);
  }

  /** Whether the case lies in this group, or in a folder within it. */
  boolean holds(TestCase testCase) {
    return (testCase.group() + "/").startsWith(name + "/");
  }
}
