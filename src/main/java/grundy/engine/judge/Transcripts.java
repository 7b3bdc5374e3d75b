package grundy.engine.judge;

import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.TidyLines;
import java.io.IOException;
import java.util.List;

/** Cuts a run's input and output down to the part that is worth reading. */
public final class Transcripts {
  private static final int INPUT_CHARACTERS = 2_000;
  private static final int IGNORED_CHARACTERS = 16_000;
  private static final int LINES = 100;
  private static final int LINES_BEFORE_DIFFERENCE = 4;
  private static final int LINE_CHARACTERS = 200;

  private Transcripts() {}

  public static Transcript of(CaseData data, Outcome outcome) throws IOException {
    int difference = outcome.mismatch() == null ? 0 : outcome.mismatch().answerIndex();
    int from = difference < LINES / 2 ? 0 : difference - LINES_BEFORE_DIFFERENCE;
    List<String> expected = TidyLines.slice(data.answer(), from, LINES + 1);
    List<String> actual = TidyLines.slice(outcome.facts().output(), from, LINES + 1);
    String ignored = excerpt(outcome.facts().ignoredOutput(), IGNORED_CHARACTERS);
    return new Transcript(
        excerpt(data.input(), INPUT_CHARACTERS),
        from + 1,
        cut(expected),
        cut(actual),
        Math.max(expected.size(), actual.size()) > LINES,
        outcome.facts().standardError(),
        ignored.isBlank() ? null : ignored);
  }

  /** The start of the bytes, ending in an ellipsis if there is more. */
  public static String excerpt(Bytes bytes, int characters) {
    return Words.abridge(bytes.head(4 * characters + 4), characters);
  }

  private static List<String> cut(List<String> lines) {
    return lines.stream().limit(LINES).map(line -> Words.abridge(line, LINE_CHARACTERS)).toList();
  }
}
