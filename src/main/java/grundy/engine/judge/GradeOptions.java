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
    /** Feedback, and a count of cases passed that stands beside someone's mark. */
    MARK
  }

  /** The case after which the rest are skipped. */
  public enum StopAfter {
    FAILURE,
    /** A failure that is slow to repeat, or a case that the judge failed on. */
    TIMEOUT,
    LAST_CASE
  }

  /** With the default seed, one case at a time, in shared JVMs, until a timeout. */
  public static GradeOptions of(Purpose purpose, Limits limits) {
    return new GradeOptions(
        Problem.DEFAULT_SEED, limits, StopAfter.TIMEOUT, false, 1, purpose, null, null);
  }

  /** What {@code grade} does without flags. */
  public static GradeOptions defaults(Problem problem) {
    return of(Purpose.FEEDBACK, problem.limits()).withJobs(defaultJobs());
  }

  /** For a run that stops at its first failure, and has no flags of the user's. */
  public static GradeOptions untilFailure(
      Problem problem, long seed, boolean fresh, Purpose purpose) {
    return of(purpose, problem.limits())
        .withSeed(seed)
        .withStopAfter(StopAfter.FAILURE)
        .withFresh(fresh)
        .withJobs(defaultJobs());
  }

  /** Beyond two, half the processors: two runs on one core's threads would slow each other. */
  public static int defaultJobs() {
    int processors = Runtime.getRuntime().availableProcessors();
    return processors <= 2 ? processors : Math.max(2, Math.min(4, processors / 2));
  }

  public GradeOptions withSeed(long seed) {
    return new GradeOptions(seed, limits, stopAfter, fresh, jobs, purpose, mainClass, methodName);
  }

  public GradeOptions withLimits(Limits limits) {
    return new GradeOptions(seed, limits, stopAfter, fresh, jobs, purpose, mainClass, methodName);
  }

  public GradeOptions withStopAfter(StopAfter stopAfter) {
    return new GradeOptions(seed, limits, stopAfter, fresh, jobs, purpose, mainClass, methodName);
  }

  public GradeOptions withFresh(boolean fresh) {
    return new GradeOptions(seed, limits, stopAfter, fresh, jobs, purpose, mainClass, methodName);
  }

  public GradeOptions withJobs(int jobs) {
    return new GradeOptions(seed, limits, stopAfter, fresh, jobs, purpose, mainClass, methodName);
  }

  public GradeOptions withEntry(@Nullable String mainClass, @Nullable String methodName) {
    return new GradeOptions(seed, limits, stopAfter, fresh, jobs, purpose, mainClass, methodName);
  }
}
