package grundy.engine.diagnosis;

import grundy.io.Bytes;
import grundy.problem.lines.TidyLines;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An output laid beside the answers line by line, summed up in one pass and constant memory. */
final class LineSummary {
  private static final int MAX_WORDS = 3;

  int answers;
  int printed;

  /** Over the lines that both have. */
  boolean equal = true;

  boolean equalButForCase = true;

  /** Each answer is always printed as the same word, which {@link #spelling} gives. */
  boolean consistent = true;

  final Map<String, String> spelling = new LinkedHashMap<>();
  String firstExpected = "";
  String firstActual = "";

  LineSummary(Bytes answer, Bytes output) throws IOException {
    try (TidyLines expected = new TidyLines(answer);
        TidyLines actual = new TidyLines(output)) {
      boolean more = true;
      while (more) {
        more = add(expected.nextLine(), actual.nextLine());
      }
    }
  }

  private boolean add(@Nullable String expected, @Nullable String actual) {
    answers += expected == null ? 0 : 1;
    printed += actual == null ? 0 : 1;
    if (expected == null || actual == null) {
      // One line too many says as much as millions.
      return expected != null;
    }
    if (equal && !expected.equals(actual)) {
      equal = false;
      firstExpected = expected;
      firstActual = actual;
    }
    equalButForCase &= expected.equalsIgnoreCase(actual);
    if (consistent) {
      consistent =
          spelling.computeIfAbsent(expected, unused -> actual).equals(actual)
              && spelling.size() <= MAX_WORDS;
    }
    return true;
  }
}
