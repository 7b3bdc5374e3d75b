package grundy.problem;

import grundy.io.Bytes;
import grundy.io.Words;
import java.io.IOException;
import java.util.Optional;

/** Compares line by line and token by token, case-sensitive, in constant memory. */
public final class LineChecker implements Checker {
  private static final int LONGEST_QUOTE = 80;

  @Override
  public Optional<Mismatch> check(CaseData data, Bytes output) throws IOException {
    int index = 0;
    try (TidyLines expected = new TidyLines(data.answer());
        TidyLines actual = new TidyLines(output)) {
      for (int next = expected.read(); next == actual.read(); next = expected.read()) {
        if (next < 0) {
          return Optional.empty();
        } else if (next == '\n') {
          index++;
        }
      }
    }
    return Optional.of(new Mismatch(index, describe(data.answer(), output, index)));
  }

  private static String describe(Bytes answer, Bytes output, int index) throws IOException {
    Optional<String> expected = quote(answer, index);
    Optional<String> actual = quote(output, index);
    if (expected.isEmpty()) {
      return "expected the output to end, but it went on with " + actual.orElseThrow();
    }
    String ending = index == 0 ? "it printed nothing" : "the output ended";
    return "expected "
        + expected.get()
        + ", but "
        + actual.map(line -> "it printed " + line).orElse(ending);
  }

  private static Optional<String> quote(Bytes bytes, int index) throws IOException {
    return TidyLines.slice(bytes, index, 1).stream()
        .findFirst()
        .map(line -> '"' + Words.abridge(line, LONGEST_QUOTE) + '"');
  }
}
