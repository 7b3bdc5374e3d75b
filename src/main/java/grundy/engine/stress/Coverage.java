package grundy.engine.stress;

import grundy.io.Words;
import grundy.problem.Problem;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;

/** Counts the inputs of a search that had no answer, and says what its result rests on. */
final class Coverage {
  /** How an input was tried. */
  enum Kind {
    ANSWERED,
    /** The solution ran, and could fail in any way but by its answer. */
    UNANSWERED,
    /** The reference failed on it, so the solution did not run. */
    DROPPED
  }

  private static final int LONGEST_GUESS = 400;

  private final Problem problem;
  private final boolean hasReference;
  private long unanswered;
  private long dropped;

  Coverage(Problem problem, boolean hasReference) {
    this.problem = problem;
    this.hasReference = hasReference;
  }

  void add(Kind kind) {
    unanswered += kind == Kind.UNANSWERED ? 1 : 0;
    dropped += kind == Kind.DROPPED ? 1 : 0;
  }

  long dropped() {
    return dropped;
  }

  /** As sentences. */
  List<String> gaps() {
    List<String> gaps = new ArrayList<>();
    if (!hasReference) {
      gaps.add(
          (problem.checker().needsNoAnswer()
                  ? "With no reference, answers were not checked, but by the checker alone."
                  : "With no reference, answers were not checked.")
              + " Put a brute force in Brute.java, or give --reference.");
    } else if (unanswered > 0) {
      gaps.add(
          "Answers were not checked on "
              + Words.count(unanswered, "input")
              + " too large for the reference.");
    }
    if (dropped > 0) {
      gaps.add(
          "The reference failed on "
              + Words.count(dropped, "input")
              + ", dropped as perhaps not valid.");
    }
    return gaps;
  }

  /** The sentence on a guessed description. */
  static String ofGuess(String description, boolean failed) {
    String inOneLine = description.lines().map(String::strip).collect(Collectors.joining(" / "));
    return "This rests on a guess at the input's shape: "
        + Words.abridge(inOneLine, LONGEST_GUESS)
        + (failed ? ". If the problem allows no such input" : ". To try the problem's real bounds")
        + ", correct the guess after grundy describe --save.";
  }
}
