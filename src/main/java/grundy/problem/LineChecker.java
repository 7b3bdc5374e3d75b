package grundy.problem;

import grundy.io.Bytes;
import grundy.problem.lines.Contrast;
import grundy.problem.lines.Difference;
import grundy.problem.lines.TidyLines;
import java.io.IOException;

/**
 * Compares line by line and token by token, case-sensitive, in constant memory.
 *
 * @param namesPlace false where a line is one game's answer, and the judge names the game
 */
public record LineChecker(boolean namesPlace) implements Checker {
  private static final int SHOWN_BYTES = 8 * Contrast.CONTEXT;

  public LineChecker() {
    this(false);
  }

  @Override
  public Ruling check(CaseData data, Bytes output) throws IOException {
    Difference at = Difference.between(data.answer(), output, 0).orElse(null);
    return at == null
        ? Ruling.ACCEPTED
        : Ruling.wrong(at.line(), describe(data.answer(), output, at));
  }

  private String describe(Bytes answer, Bytes output, Difference at) throws IOException {
    long from = namesPlace ? Math.max(at.tokenStart(), at.column() - SHOWN_BYTES / 2) : 0;
    String expected = shown(answer, at.line(), from);
    String actual = shown(output, at.line(), from);
    String ended = from > 0 ? "line" : "output";
    String words;
    if (expected.isEmpty()) {
      words = "expected the " + ended + " to end, but it went on with " + Contrast.quote(actual);
    } else if (actual.isEmpty()) {
      String ending =
          at.line() == 0 && from == 0 ? "it printed nothing" : "the " + ended + " ended";
      words = "expected " + Contrast.quote(expected) + ", but " + ending;
    } else {
      words = Contrast.of(expected, actual);
    }
    return namesPlace ? words + Contrast.place(at.line(), at.token()) : words;
  }

  /** One token, or all of a game's answer. */
  private String shown(Bytes bytes, int line, long from) throws IOException {
    String rest = TidyLines.partOfLine(bytes, line, from, SHOWN_BYTES);
    return namesPlace ? rest.split(" ", 2)[0] : rest;
  }
}
