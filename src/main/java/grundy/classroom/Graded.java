package grundy.classroom;

import grundy.engine.judge.GradeResult;
import org.jspecify.annotations.Nullable;

/**
 * One person's whole result for one problem.
 *
 * @param key names the result among the kept ones
 * @param result null if the problem was not handed in
 * @param guess as in {@link Mark}
 */
record Graded(String key, @Nullable GradeResult result, String guess, boolean reused) {
  static final Graded MISSING = new Graded("", null, "", false);

  Graded withGuess(@Nullable String doubt) {
    return new Graded(key, result, doubt == null ? "" : doubt, reused);
  }
}
