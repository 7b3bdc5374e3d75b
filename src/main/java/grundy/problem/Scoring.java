package grundy.problem;

import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * How the cases of a grading earn points.
 *
 * @param scorecards makes a new scorecard for the cases
 * @param isScored the score is the result, so that a case is run only if it can change the score
 * @param lowerIsBetter the best score is the lowest, so that one below the highest lacks nothing
 * @param rules whose reading of a package gives the scores, where two differ
 */
public record Scoring(
    Function<List<TestCase>, Scorecard> scorecards,
    boolean isScored,
    boolean lowerIsBetter,
    @Nullable String rules) {
  public static final Scoring ALL_OR_NOTHING = new Scoring(GroupScorecard::allOrNothing);

  /** The verdict is the result, and the points go with it. */
  public Scoring(Function<List<TestCase>, Scorecard> scorecards) {
    this(scorecards, /* isScored= */ false, /* lowerIsBetter= */ false, null);
  }
}
