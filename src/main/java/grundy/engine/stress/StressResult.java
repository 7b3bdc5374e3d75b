package grundy.engine.stress;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Verdict;
import grundy.problem.Limits;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The result of a search. Its components are the fields of {@code stress --json}, and those that it
 * shares with {@link GradeResult} mean the same.
 *
 * @param verdict AC when nothing was found
 * @param runs the inputs tried, up to and including the first that failed
 * @param games the games in them; 0 for a problem that is not made of games
 * @param seconds how long those runs took
 * @param shrunk absent when the counterexample is the first input that failed
 */
public record StressResult(
    int formatVersion,
    String problem,
    String title,
    Verdict verdict,
    long seed,
    String sandbox,
    String message,
    @Nullable String report,
    @Nullable String savedInput,
    String gradedAt,
    String command,
    Limits limits,
    List<String> adaptations,
    List<String> notes,
    long runs,
    long games,
    double seconds,
    @Nullable Shrunk shrunk,
    @Nullable Counterexample counterexample,
    List<SourceMessage> errors,
    List<SourceFile> sources) {

  /** The games in the first input that failed and in the counterexample. */
  public record Shrunk(int fromGames, int toGames) {}

  public StressResult withFiles(@Nullable String reportPath, @Nullable String inputPath) {
    return new StressResult(
        formatVersion,
        problem,
        title,
        verdict,
        seed,
        sandbox,
        message,
        reportPath,
        inputPath,
        gradedAt,
        command,
        limits,
        adaptations,
        notes,
        runs,
        games,
        seconds,
        shrunk,
        counterexample,
        errors,
        sources);
  }

  /** All but the counts, as a grading without cases, for whatever shows or keeps gradings. */
  public GradeResult asGrading() {
    return new GradeResult(
        formatVersion,
        problem,
        title,
        verdict,
        seed,
        sandbox,
        message,
        report,
        savedInput,
        gradedAt,
        command,
        limits,
        adaptations,
        notes,
        List.of(),
        counterexample,
        errors,
        sources);
  }

  /** The verdict in words. A search that finds nothing accepts nothing. */
  public String heading() {
    return verdict == Verdict.AC ? "No failure found" : verdict.title();
  }

  public long millis() {
    return Math.round(seconds * 1000);
  }
}
