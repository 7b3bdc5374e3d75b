package grundy.engine.judge;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What went into a run and what came out, cut to a size that a person can read.
 *
 * @param input its start, ending in an ellipsis if there is more
 * @param firstLine the number, from 1 and not counting blank lines, at which both lists start; they
 *     hold the first difference
 * @param moreLines either output goes on after the lines given
 * @param standardError at most its first 64 KiB
 * @param ignoredOutput the start of its standard output, if it printed any and its answers went to
 *     OUTPUT_PATH
 * @param conversation stands in for the outputs of an interactive or multi-pass problem: its start
 *     and end, with "&lt; " before the validator's lines, "&gt; " before the program's, and "---"
 *     between passes
 * @param teamMessage what a contestant may read in place of a validator's message
 */
public record Transcript(
    String input,
    int firstLine,
    List<String> expected,
    List<String> actual,
    boolean moreLines,
    String standardError,
    @Nullable String ignoredOutput,
    @Nullable List<String> conversation,
    @Nullable String teamMessage) {

  /** One of a program that has a single output. */
  public Transcript(
      String input,
      int firstLine,
      List<String> expected,
      List<String> actual,
      boolean moreLines,
      String standardError) {
    this(input, firstLine, expected, actual, moreLines, standardError, null, null, null);
  }
}
