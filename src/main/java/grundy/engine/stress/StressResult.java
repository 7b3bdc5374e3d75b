package grundy.engine.stress;

import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.problem.Verdict;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The result of a search.
 *
 * @param grading has no cases, and the verdict AC when nothing was found
 * @param runs the inputs tried, up to and including the first that failed
 * @param distinctInputs how many of those differ, counted up to a million
 * @param games the games in them; 0 for a problem that is not made of games
 * @param millis how long those runs took
 * @param shrunk absent when the counterexample is the first input that failed
 * @param onlyAnswersDiffer the message says no more than the counterexample's two answers do
 * @param savedCase the input file of the case that {@code --save} added
 */
public record StressResult(
    GradeResult grading,
    long runs,
    int distinctInputs,
    long games,
    long millis,
    @Nullable Shrunk shrunk,
    boolean onlyAnswersDiffer,
    Source source,
    @Nullable String savedCase) {

  /** Where the inputs came from. */
  public enum Source {
    DESCRIPTION,
    GUESS,
    /** A generator, or the families of a problem of games. */
    OTHER
  }

  /** The games in the first input that failed and in the counterexample. */
  public record Shrunk(int fromGames, int toGames) {}

  public StressResult with(GradeResult other) {
    return new StressResult(
        other, runs, distinctInputs, games, millis, shrunk, onlyAnswersDiffer, source, savedCase);
  }

  public StressResult withSavedCase(String file) {
    return new StressResult(
        grading, runs, distinctInputs, games, millis, shrunk, onlyAnswersDiffer, source, file);
  }

  /** The verdict in words. A search that finds nothing accepts nothing. */
  public String heading() {
    return grading.verdict() == Verdict.AC ? "No failure found" : grading.heading();
  }

  /** The fields of {@code stress --json}. */
  public Map<String, Object> document() {
    Map<String, Object> fields = new LinkedHashMap<>(Json.fields(grading));
    fields.remove("cases");
    fields.put("runs", runs);
    fields.put("distinctInputs", distinctInputs);
    fields.put("games", games);
    fields.put("seconds", millis / 1000.0);
    fields.put("guessed", source == Source.GUESS);
    if (shrunk != null) {
      fields.put("shrunk", shrunk);
    }
    if (savedCase != null) {
      fields.put("savedCase", savedCase);
    }
    return fields;
  }
}
