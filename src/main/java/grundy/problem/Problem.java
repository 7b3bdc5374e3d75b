package grundy.problem;

import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Encoding;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * Everything the judge knows about a problem. Implementations are safe to share between threads.
 */
public interface Problem {
  /** The seed of a grading that names none, so that one file always meets the same cases. */
  long DEFAULT_SEED = 1;

  String id();

  /** Names the problem in a job: a built-in problem's id, and for any other a digest too. */
  default String key() {
    return id();
  }

  String title();

  Limits limits();

  /** The cases in judging order: samples first, then small to large. Listing them loads no data. */
  List<TestCase> cases(long seed);

  Checker checker();

  /** A new scorecard for a grading of these cases. */
  default Scorecard scorecard(List<TestCase> cases) {
    return GroupScorecard.allOrNothing(cases);
  }

  /**
   * A typed or generated input as a program gets it, which is as it gets a case's file: clean, and
   * with its last line ended unless white space counts.
   */
  default Bytes asInput(Bytes raw, Encoding encoding) {
    CleanText text = new CleanText(raw, encoding);
    return Bytes.of(
        (usualFlags().contains("space_change_sensitive") ? text.keepingEnd() : text).all());
  }

  /** Whether the best score is the lowest, so that one below the highest lacks nothing. */
  default boolean lowerScoreIsBetter() {
    return false;
  }

  /** Whether the score is the result, so that a case is run only if it can change the score. */
  default boolean isScored() {
    return false;
  }

  /**
   * Whether a validator takes part in the runs: it talks to the program, or asks for more passes.
   */
  default boolean isInteractive() {
    return false;
  }

  /** The most that a submission's sources may hold together. */
  default long maxSourceBytes() {
    return Long.MAX_VALUE;
  }

  default CompileLimits compileLimits() {
    return CompileLimits.DEFAULT;
  }

  /** What a program gets with an input that is none of the problem's cases. */
  default CaseSetup usualSetup() {
    return CaseSetup.NONE;
  }

  /** The rules that the problem states and Grundy does not enforce, as sentences. */
  default List<String> notes() {
    return List.of();
  }

  /** The comparison flags of an input that is none of the problem's cases. */
  default List<String> usualFlags() {
    return List.of();
  }

  /** The sources that are compiled with every submission: their text, by their path. */
  default Map<String, String> includedSources() {
    return Map.of();
  }

  /** Whether this source is the problem's own reference solution, however it is spaced. */
  default boolean isReference(String source) {
    return false;
  }

  default boolean isBuiltIn() {
    return games().isPresent();
  }

  /** Present when an input is a list of games that the judge can read, write and solve. */
  default Optional<Games> games() {
    return Optional.empty();
  }

  /** Present when a method alone can stand for a whole solution. */
  default Optional<MethodForm> method() {
    return Optional.empty();
  }

  /** Present when the judge can say how one of the problem's {@link #games} is won. */
  default Optional<Explainer> explainer() {
    return Optional.empty();
  }
}
