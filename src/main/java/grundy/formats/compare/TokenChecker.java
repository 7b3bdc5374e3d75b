package grundy.formats.compare;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Ruling;
import grundy.problem.lines.Contrast;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** The default comparison of a package: token by token, whatever the lines and the letter case. */
public final class TokenChecker implements Checker {
  private final boolean linesCount;

  public TokenChecker() {
    this(false);
  }

  /** In a folder of cases, a tolerance leaves the rule that each token stands on its line. */
  public TokenChecker(boolean linesCount) {
    this.linesCount = linesCount;
  }

  @Override
  public Ruling check(CaseData data, Bytes output) throws IOException {
    List<String> named = new ArrayList<>(data.flags());
    boolean anyScript = linesCount && named.remove(ComparisonFlags.IGNORE_CASE);
    ComparisonFlags flags = ComparisonFlags.parse(named);
    try (TokenReader expected = new TokenReader(data.answer());
        TokenReader actual = new TokenReader(output)) {
      boolean first = true;
      do {
        int linesBefore = expected.lines();
        expected.readSpace();
        actual.readSpace();
        if (flags.spaceSensitive() && !expected.equalsExactly(actual)) {
          return Ruling.wrong(
              linesBefore, spaceDifference(expected, actual) + Contrast.place(linesBefore, 0));
        }
        expected.readToken();
        actual.readToken();
        Optional<String> difference =
            tokenDifference(expected, actual, flags, first)
                .filter(unused -> !anyScript || !expected.text().equalsIgnoreCase(actual.text()));
        if (difference.isPresent()) {
          // An output that goes on within the answer's last line is wrong on that line.
          int line =
              expected.isEmpty() ? Math.min(expected.lines(), actual.lines()) : expected.lines();
          return Ruling.wrong(
              line,
              difference.get()
                  + Contrast.place(line, expected.isEmpty() ? 0 : expected.tokensBefore()));
        }
        if (linesCount && !expected.isEmpty() && expected.lines() != actual.lines()) {
          int line = Math.min(expected.lines(), actual.lines());
          String words =
              expected.lines() == line
                  ? "expected " + expected.quoted() + ", but the line ended"
                  : "expected the line to end, but it went on with " + actual.quoted();
          return Ruling.wrong(line, words + Contrast.place(line, 0));
        }
        first = false;
      } while (!expected.isEmpty());
      return Ruling.ACCEPTED;
    }
  }

  private static String spaceDifference(TokenReader expected, TokenReader actual) {
    return "spacing counts in this problem: "
        + (expected.isEmpty()
            ? "expected no white space, but it printed " + actual.quoted()
            : actual.isEmpty()
                ? "expected " + expected.quoted() + ", but it printed none"
                : expected.contrastWith(actual));
  }

  private static Optional<String> tokenDifference(
      TokenReader expected, TokenReader actual, ComparisonFlags flags, boolean first) {
    if (flags.caseSensitive()
        ? expected.equalsExactly(actual)
        : expected.equalsButForAsciiCase(actual)) {
      return Optional.empty();
    } else if (expected.isEmpty()) {
      return Optional.of("expected the output to end, but it went on with " + actual.quoted());
    } else if (actual.isEmpty()) {
      String ending = first ? "it printed nothing" : "the output ended";
      return Optional.of("expected " + expected.quoted() + ", but " + ending);
    }
    String remark = "";
    if (flags.tolerance().isPresent() && Tolerance.isNumber(expected.raw())) {
      Tolerance tolerance = flags.tolerance().get();
      if (!Tolerance.isNumber(actual.raw())) {
        remark = ", which is not a number";
      } else if (tolerance.admits(expected.raw(), actual.raw())) {
        return Optional.empty();
      } else {
        remark = ", which is not within " + tolerance.describe();
      }
    }
    return Optional.of(expected.contrastWith(actual) + remark);
  }
}
