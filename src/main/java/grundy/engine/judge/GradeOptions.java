package grundy.engine.judge;

import grundy.problem.Limits;
import grundy.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * How to grade.
 *
 * @param fresh every case gets a JVM of its own
 * @param jobs how many cases run at once
 */
public record GradeOptions(
    long seed,
    Limits limits,
    StopAfter stopAfter,
    boolean fresh,
    int jobs,
    Purpose purpose,
    @Nullable String mainClass,
    @Nullable String methodName) {

  /** What the result is for. */
  public enum Purpose {
    /** The verdict alone, to tell which problem a program is for. */
    MATCH,
    /** The verdict, with the game that was answered wrongly. */
    VERDICT,
    /** The verdict, with the smallest failing input and its cause. */
    FEEDBACK,
    /** Feedback, and a count of cases passed that is someone's mark, so every case decides. */
    MARK
  }

  /** The case after which the rest are skipped. */
  public enum StopAfter {
    FAILURE,
    /** A failure that is slow to repeat, or a case that the judge failed on. */
    TIMEOUT,
    LAST_CASE
  }

  /** What {@code grade} does without flags. */
  public static GradeOptions defaults(Problem problem) {
    return new GradeOptions(
        Problem.DEFAULT_SEED,
        problem.limits(),
        StopAfter.TIMEOUT,
        false,
        defaultJobs(),
        Purpose.FEEDBACK,
        null,
        null);
  }

  /** For a run that stops at its first failure, and has no flags of the user's. */
  public static GradeOptions untilFailure(
      Problem problem, long seed, boolean fresh, Purpose purpose) {
    return new GradeOptions(
        seed, problem.limits(), StopAfter.FAILURE, fresh, defaultJobs(), purpose, null, null);
  }

  /** Beyond two, half the processors: two runs on one core's threads would slow each other. */
  public static int defaultJobs() {
    int processors = Runtime.getRuntime().availableProcessors();
    return processors <= 2 ? processors : Math.max(2, Math.min(4, processors / 2));
  }
}
