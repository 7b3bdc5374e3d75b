package grundy.engine.judge;

import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.lines.Contrast;
import grundy.problem.lines.Difference;
import grundy.problem.lines.TidyLines;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Cuts a run's input and output down to the part that is worth reading. */
public final class Transcripts {
  private static final int INPUT_CHARACTERS = 2_000;
  private static final int IGNORED_CHARACTERS = 16_000;
  private static final int LINES = 100;
  private static final int LINES_BEFORE_DIFFERENCE = 4;
  private static final int LINE_CHARACTERS = 200;

  private Transcripts() {}

  public static Transcript of(CaseData data, Outcome outcome) throws IOException {
    if (outcome.conversation() != null) {
      return new Transcript(
          excerpt(data.input(), INPUT_CHARACTERS),
          1,
          List.of(),
          List.of(),
          false,
          outcome.facts().standardError(),
          null,
          outcome.conversation(),
          outcome.teamMessage());
    }
    int difference = Math.max(0, outcome.wrongLine());
    int from = difference < LINES / 2 ? 0 : difference - LINES_BEFORE_DIFFERENCE;
    List<String> expected = TidyLines.slice(data.answer(), from, LINES + 1);
    List<String> actual = TidyLines.slice(outcome.facts().output(), from, LINES + 1);
    if (outcome.wrongLine() >= 0 && difference - from < Math.min(expected.size(), actual.size())) {
      Bytes output = outcome.facts().output();
      long column =
          Difference.between(data.answer(), output, difference)
              .filter(at -> at.line() == difference)
              .map(Difference::column)
              .orElse(0L);
      // The start of a long line would look the same on both sides.
      if (column > LINE_CHARACTERS / 2) {
        long start = column - Contrast.CONTEXT;
        expected.set(
            difference - from,
            "…" + TidyLines.partOfLine(data.answer(), difference, start, 4 * LINE_CHARACTERS));
        actual.set(
            difference - from,
            "…" + TidyLines.partOfLine(output, difference, start, 4 * LINE_CHARACTERS));
      }
    }
    String ignored = excerpt(outcome.facts().ignoredOutput(), IGNORED_CHARACTERS);
    return new Transcript(
        excerpt(data.input(), INPUT_CHARACTERS),
        from + 1,
        cut(expected),
        cut(actual),
        Math.max(expected.size(), actual.size()) > LINES,
        outcome.facts().standardError(),
        ignored.isBlank() ? null : ignored,
        null,
        outcome.teamMessage());
  }

  /** The same run, with another input or answer on display, where one is given. */
  public static Transcript showing(Transcript run, @Nullable Bytes input, @Nullable Bytes answer) {
    try {
      return new Transcript(
          input == null ? run.input() : excerpt(input, INPUT_CHARACTERS),
          run.firstLine(),
          answer == null || run.conversation() != null
              ? run.expected()
              : cut(TidyLines.slice(answer, run.firstLine() - 1, LINES)),
          run.actual(),
          run.moreLines(),
          run.standardError(),
          run.ignoredOutput(),
          run.conversation(),
          run.teamMessage());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }

  /** The start of the bytes, ending in an ellipsis if there is more. */
  public static String excerpt(Bytes bytes, int characters) {
    return Words.abridge(bytes.head(4 * characters + 4), characters);
  }

  private static List<String> cut(List<String> lines) {
    return lines.stream().limit(LINES).map(line -> Words.abridge(line, LINE_CHARACTERS)).toList();
  }
}
