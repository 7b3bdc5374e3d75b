package grundy.classroom.assignment;

import grundy.engine.judge.GradeOptions;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.LongSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * The problems that a class is set, and what each is worth.
 *
 * @param label concerns the class server alone
 * @param hasSeed false while the seed is only the default
 * @param hints they are open before the deadline
 * @param opens concerns the class server alone, like {@code closes} and {@code late}
 * @param problems at least one, in the file's order
 */
public record Assignment(
    Label label,
    String title,
    long seed,
    boolean hasSeed,
    @Nullable Instant opens,
    @Nullable Instant closes,
    Late late,
    boolean hideCases,
    boolean hints,
    List<Entry> problems) {

  /** The file's {@code id} and {@code class}, where it gives them. */
  public record Label(@Nullable String id, @Nullable String className) {
    public static final Label NONE = new Label(null, null);
  }

  /** A seed that nobody can guess. It is under 2^53, so any reader of JSON gets it exactly. */
  public static long drawSeed() {
    return new SecureRandom().nextLong(1L << 50, 1L << 53);
  }

  /**
   * The file's own seed, or else that of earlier results, or else for hidden cases a secret one.
   */
  public long chooseSeed(Supplier<Optional<Long>> ofResults, LongSupplier secret) {
    return hasSeed ? seed : ofResults.get().orElseGet(() -> hideCases ? secret.getAsLong() : seed);
  }

  public Assignment withCasesHidden() {
    return new Assignment(label, title, seed, hasSeed, opens, closes, late, true, hints, problems);
  }

  public Assignment withSeed(long other) {
    return new Assignment(
        label, title, other, true, opens, closes, late, hideCases, hints, problems);
  }

  /**
   * One problem of an assignment.
   *
   * @param problem a built-in problem's id, or a path that starts from the working folder
   * @param points what a full score earns
   * @param place the file and line that name it, for messages
   */
  public record Entry(String problem, BigDecimal points, String place) {}

  /** Loads the problem that an {@link Entry#problem} names. */
  public interface Resolver {
    Problem resolve(String name) throws InterruptedException;
  }

  /**
   * Reads an assignment's YAML file.
   *
   * @param typed the file's path as the user gave it, from the working folder
   * @throws UnusableInputException naming the line that is wrong
   */
  public static Assignment read(Path file, String typed, Encoding encoding) {
    return new AssignmentFile(file, typed).read(encoding);
  }

  /** One problem, worth 100 points, with its cases shown. */
  public static Assignment of(String problem, String title) {
    Entry only = new Entry(problem, BigDecimal.valueOf(100), problem);
    return new Assignment(
        Label.NONE,
        title,
        Problem.DEFAULT_SEED,
        false,
        null,
        null,
        Late.NONE,
        false,
        false,
        List.of(only));
  }

  /** The problems in the order of {@link #problems}. An error names the problem's line. */
  public List<Problem> resolve(Resolver resolver) throws InterruptedException {
    List<Problem> resolved = new ArrayList<>();
    for (Entry entry : problems) {
      try {
        Problem problem = resolver.resolve(entry.problem());
        if (resolved.stream().anyMatch(other -> other.id().equals(problem.id()))) {
          throw new UnusableInputException(
              "an earlier problem has the name of " + entry.problem() + "; remove or rename one");
        } else if (problem.rules().scoring().lowerIsBetter()) {
          throw new UnusableInputException(
              "a lower score is better in "
                  + entry.problem()
                  + ", so its score cannot earn points; grade it apart");
        } else if (problem.scorecard(problem.cases(seed)).total().maxScore() == null) {
          throw new UnusableInputException(
              entry.problem() + " has no highest score to earn its points; give it a range");
        }
        resolved.add(problem);
      } catch (UnusableInputException e) {
        throw new UnusableInputException(entry.place() + ": " + e.getMessage(), e);
      }
    }
    return resolved;
  }

  /** As {@code grade} grades, but one case at a time, since the other cores grade other people. */
  public static GradeOptions options(Problem problem, long seed) {
    return GradeOptions.of(GradeOptions.Purpose.FEEDBACK, problem.limits()).withSeed(seed);
  }

  /** A single problem's table counts the cases passed, so all of them run. */
  public static GradeOptions optionsOfSingle(Problem problem, long seed) {
    return GradeOptions.of(GradeOptions.Purpose.MARK, problem.limits())
        .withSeed(seed)
        .withStopAfter(GradeOptions.StopAfter.LAST_CASE);
  }

  public BigDecimal maxTotal() {
    return Points.sum(problems.stream().map(Entry::points).toList());
  }
}
