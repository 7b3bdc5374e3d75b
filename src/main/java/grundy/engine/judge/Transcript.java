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
 */
public record Transcript(
    String input,
    int firstLine,
    List<String> expected,
    List<String> actual,
    boolean moreLines,
    String standardError,
    @Nullable String ignoredOutput) {

  /** One of a program that has a single output. */
  public Transcript(
      String input,
      int firstLine,
      List<String> expected,
      List<String> actual,
      boolean moreLines,
      String standardError) {
    this(input, firstLine, expected, actual, moreLines, standardError, null);
  }
}
