package grundy.classroom;

import grundy.problem.Verdict;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;

/**
 * How a class did.
 *
 * @param cases how many the problem has
 */
public record Marks(List<Mark> all, int cases, boolean onlySamples) {
  public static final String ONLY_SAMPLES =
      "Only samples ran: the problem has no other cases, so these are no fair marks.";

  /** The verdicts that occur, in their usual order. */
  public Map<Verdict, Integer> counts() {
    Map<Verdict, Integer> counts = new EnumMap<>(Verdict.class);
    all.forEach(mark -> counts.merge(mark.verdict(), 1, Integer::sum));
    return counts;
  }

  /** What a verdict means in a class's table. */
  public static String titleOf(Verdict verdict) {
    return verdict == Verdict.SKIPPED ? "Not graded" : verdict.title();
  }
}
