package grundy.classroom;

import grundy.io.Words;
import grundy.problem.Verdict;

/**
 * A valid input on which an accepted program fails. Only the teacher is told of it.
 *
 * @param input whole, while a long answer or output is cut
 */
public record Refutation(Verdict verdict, String input, String expected, String actual) {
  /** As one sentence. */
  String inBrief() {
    String answers =
        verdict == Verdict.WA ? ": expected " + quote(expected) + ", printed " + quote(actual) : "";
    return verdict + " on " + quote(input) + answers + ".";
  }

  private static String quote(String text) {
    return "\"" + Words.abridge(text.strip(), 50).replace("\n", "\\n") + "\"";
  }
}
