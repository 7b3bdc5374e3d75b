package grundy.diagnosis;

import grundy.problem.Bytes;
import grundy.problem.TidyLines;
import java.io.IOException;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** An output laid beside the answers line by line, summed up in one pass and constant memory. */
final class Comparison {
  private static final int MOST_WORDS = 3;

  int answers;
  int printed;

  /** Over the lines that both have. */
  boolean equal = true;

  boolean equalButForCase = true;
  boolean eachHoldsItsAnswer = true;

  /** Each answer is always printed as the same word, which {@link #spelling} gives. */
  boolean consistent = true;

  final Map<String, String> spelling = new LinkedHashMap<>();
  String firstExpected = "";
  String firstActual = "";

  Comparison(Bytes answer, Bytes output) throws IOException {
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
    eachHoldsItsAnswer &= holds(actual, expected);
    if (consistent) {
      consistent =
          spelling.computeIfAbsent(expected, unused -> actual).equals(actual)
              && spelling.size() <= MOST_WORDS;
    }
    return true;
  }

  /** Whether the line is the answer, or ends with it after some label. */
  static boolean holds(String line, String answer) {
    int start = line.length() - answer.length();
    if (!line.endsWith(answer)) {
      return false;
    }
    return start == 0 || (" :>=?".indexOf(line.charAt(start - 1)) >= 0 && hasLabel(line, start));
  }

  /** Bare numbers before an answer are more likely a wrong answer than a label. */
  private static boolean hasLabel(String line, int end) {
    return line.substring(0, end)
        .chars()
        .anyMatch(c -> Character.isLetter(c) || c == ':' || c == '>');
  }
}
