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
record KeyedResult(
    String key,
    @Nullable GradeResult result,
    String guess,
    boolean reused,
    @Nullable Refutation refuted) {
  static final KeyedResult MISSING = new KeyedResult("", null, "", false);

  KeyedResult(String key, @Nullable GradeResult result, String guess, boolean reused) {
    this(key, result, guess, reused, null);
  }

  KeyedResult refutedBy(@Nullable Refutation found) {
    return new KeyedResult(key, result, guess, reused, found);
  }

  KeyedResult withGuess(@Nullable String doubt) {
    return new KeyedResult(key, result, doubt == null ? "" : doubt, reused, refuted);
  }
}
