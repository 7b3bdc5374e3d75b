package grundy.engine.judge;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.io.Json;
import grundy.problem.GroupScorecard;
import grundy.problem.Headline;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Score;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The result of a grading. Its components are the fields of {@code grade --json}, and only {@link
 * ResultBuilder} calls its constructor.
 *
 * @param sandbox "bubblewrap", or "none" when nothing confined the run
 * @param worker the machine and process that graded it, if it went through a broker
 * @param message what a person should read first
 * @param cause why it failed, if that is known; the message says it too
 * @param tip advice on an accepted solution
 * @param report where the HTML report is, if one was written
 * @param savedInput where the counterexample's input is, if it was saved beside the report
 * @param gradedAt an ISO 8601 instant
 * @param command repeats the grading, and holds no absolute path
 * @param adaptations what was done to take the file as it is
 * @param notes what this machine could not enforce or measure
 * @param score absent where there is no mark: for JE, a stress test and an input of the user's own
 * @param maxScore absent too where there is no bound
 * @param lowerIsBetter true where the best score is the lowest, and otherwise absent
 * @param unitTests true where the cases are JUnit tests, and otherwise absent
 * @param rules "kattis" or "domjudge", for a scored package of the legacy format
 * @param errors the compiler's errors, or the place of an uncaught exception
 * @param unchecked absent where the output was checked, and no field of the JSON
 */
public record GradeResult(
    int formatVersion,
    String problem,
    String title,
    Verdict verdict,
    long seed,
    String sandbox,
    @Nullable String worker,
    String message,
    @Nullable Diagnosis cause,
    @Nullable String tip,
    @Nullable String report,
    @Nullable String savedInput,
    String gradedAt,
    String command,
    Limits limits,
    List<String> adaptations,
    List<String> notes,
    @Nullable BigDecimal score,
    @Nullable BigDecimal maxScore,
    @Nullable Boolean lowerIsBetter,
    @Nullable Boolean unitTests,
    @Nullable String rules,
    @Nullable List<Score> groups,
    List<CaseResult> cases,
    @Nullable Counterexample counterexample,
    List<SourceMessage> errors,
    List<SourceFile> sources,
    @Nullable Unchecked unchecked) {

  public static final int FORMAT_VERSION = 1;

  /** Why a run that ended well was not checked. No history or batch keeps such a result. */
  public enum Unchecked implements Json.Unwritten {
    NO_ANSWER
  }

  public static ResultBuilder builder(Problem problem, Job job) {
    return new ResultBuilder(problem, job);
  }

  public ResultBuilder toBuilder() {
    return new ResultBuilder(this);
  }

  /** Whether it was a run on one input of the user's own. */
  public boolean ranOneInput() {
    return cases.size() == 1 && cases.get(0).name().equals(Job.INPUT_CASE);
  }

  /** Whether the problem has no cases but its samples, so that passing them says little. */
  public boolean ranOnlySamples() {
    return unitTests == null
        && !cases.isEmpty()
        && !ranOneInput()
        && cases.stream().allMatch(CaseResult::sample);
  }

  /**
   * Whether the verdict is AC, as a package's rules may have it, though the score is below the
   * highest. Such a result is not accepted.
   */
  public boolean partial() {
    return verdict == Verdict.AC
        && lowerIsBetter == null
        && score != null
        && maxScore != null
        && score.compareTo(maxScore) < 0;
  }

  /** Whether the verdict is AC, with the highest score where there is one. */
  public boolean accepted() {
    return verdict == Verdict.AC && !partial();
  }

  /** With JUnit tests, the verdict may be CE though the submission itself compiled and ran. */
  public boolean compiled() {
    return verdict != Verdict.CE || !cases.isEmpty();
  }

  public Headline headline() {
    return new Headline(verdict, partial());
  }

  /** The lines to mark in the sources: that of the cause, and those of the errors. */
  public List<SourceMessage> places() {
    return Stream.concat(
            Stream.ofNullable(cause).flatMap(known -> known.place().stream()), errors.stream())
        .toList();
  }

  /** Whether a slip of Java is to blame, so that the game's theory is beside the point. */
  public boolean hasGuiltyLine() {
    return cause != null && cause.line() != null;
  }

  /** The verdict in words. */
  public String heading() {
    if (unchecked != null) {
      return "Ran";
    }
    return accepted() && ranOnlySamples() ? "Only samples ran" : headline().title();
  }

  /** The score, unless it says no more than the verdict does. */
  public Optional<Score> tellingScore() {
    if (score == null
        || groups == null
        || !compiled()
        || (groups.size() == 1 && isAllOrNothing(groups.get(0)))) {
      return Optional.empty();
    }
    return Optional.of(new Score("", verdict, score, maxScore, null));
  }

  /** An author's only group may have the same name, and be split. */
  private static boolean isAllOrNothing(Score only) {
    return only.name().equals(GroupScorecard.ALL)
        && (only.verdict() == Verdict.AC || only.score().signum() == 0);
  }

  /** "small: What if two numbers are equal?", for each failed group that has a hint. */
  public List<String> hints() {
    return Stream.ofNullable(groups)
        .flatMap(List::stream)
        .filter(group -> group.hint() != null)
        .map(group -> group.name() + ": " + group.hint())
        .toList();
  }

  public long countPassed() {
    return cases.stream().filter(result -> result.verdict() == Verdict.AC).count();
  }

  public long peakCpuMillis() {
    return cases.stream().mapToLong(CaseResult::cpuMillis).max().orElse(0);
  }

  public long peakMemoryKib() {
    return cases.stream().mapToLong(CaseResult::memoryKib).max().orElse(0);
  }
}
