package grundy.engine.judge;

import grundy.problem.Limits;
import grundy.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * How to grade.
 *
 * @param fresh every case gets a JVM of its own
 * @param jobs how many cases run at once
 * @param investigate spend further runs on a failure, to find its smallest game and its cause
 */
public record GradeOptions(
    long seed,
    Limits limits,
    StopAfter stopAfter,
    boolean fresh,
    int jobs,
    boolean investigate,
    @Nullable String mainClass,
    @Nullable String methodName) {

  /** The case after which the rest are skipped. A fault of the judge always ends the grading. */
  public enum StopAfter {
    FAILURE,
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
        true,
        null,
        null);
  }

  /** Beyond two, half the processors: two runs on one core's threads would slow each other. */
  public static int defaultJobs() {
    int processors = Runtime.getRuntime().availableProcessors();
    return processors <= 2 ? processors : Math.max(2, Math.min(4, processors / 2));
  }
}
