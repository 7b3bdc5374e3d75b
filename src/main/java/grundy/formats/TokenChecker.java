package grundy.formats;

import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Checker;
import grundy.problem.Mismatch;
import java.io.IOException;
import java.util.List;
import java.util.Optional;

/**
 * The default comparison of a package: token by token, whatever the lines and the letter case.
 *
 * @param usualFlags those of a case that is not the package's own
 */
record TokenChecker(List<String> usualFlags) implements Checker {
  @Override
  public Optional<Mismatch> check(CaseData data, Bytes output) throws IOException {
    ComparisonFlags flags = ComparisonFlags.parse(FlaggedAnswer.flagsOf(data, usualFlags));
    try (TokenReader expected = new TokenReader(data.answer());
        TokenReader actual = new TokenReader(output)) {
      boolean first = true;
      do {
        int linesBefore = expected.lines();
        expected.readSpace();
        actual.readSpace();
        if (flags.spaceSensitive() && !expected.equalsExactly(actual)) {
          return Optional.of(new Mismatch(linesBefore, spaceDifference(expected, actual)));
        }
        expected.readToken();
        actual.readToken();
        Optional<String> difference = tokenDifference(expected, actual, flags, first);
        if (difference.isPresent()) {
          // An output that goes on within the answer's last line is wrong on that line.
          int line =
              expected.isEmpty() ? Math.min(expected.lines(), actual.lines()) : expected.lines();
          return Optional.of(new Mismatch(line, difference.get()));
        }
        first = false;
      } while (!expected.isEmpty());
      return Optional.empty();
    }
  }

  private static String spaceDifference(TokenReader expected, TokenReader actual) {
    return "spacing counts in this problem: expected "
        + (expected.isEmpty() ? "no white space" : expected.quoted())
        + ", but it printed "
        + (actual.isEmpty() ? "none" : actual.quoted());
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
    return Optional.of(
        "expected " + expected.quoted() + ", but it printed " + actual.quoted() + remark);
  }
}
