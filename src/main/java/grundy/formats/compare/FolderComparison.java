package grundy.formats.compare;

import grundy.io.Bytes;
import grundy.problem.Checker;
import grundy.problem.LineChecker;
import grundy.problem.Ruling;
import grundy.problem.lines.Contrast;
import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * How a folder of cases compares outputs without a checker. Each token must stand on its line.
 *
 * @param blankLines they count, but for those at the end
 */
public record FolderComparison(
    Optional<String> tolerance, boolean ignoresCase, boolean blankLines) {
  public static final FolderComparison EXACT = new FolderComparison(Optional.empty(), false, false);

  /** As a package would write them. There are none for the plain comparison. */
  public List<String> flags() {
    List<String> flags = new ArrayList<>();
    tolerance.ifPresent(bound -> flags.addAll(List.of("float_tolerance", bound)));
    if (ignoresCase || tolerance.isPresent()) {
      flags.add(0, ignoresCase ? ComparisonFlags.IGNORE_CASE : "case_sensitive");
    }
    return flags;
  }

  public Checker checker() {
    Checker tokens =
        flags().isEmpty()
            ? new LineChecker(/* namesPlace= */ true)
            : new TokenChecker(/* linesCount= */ true);
    if (!blankLines) {
      return tokens;
    }
    return (data, output) -> {
      Ruling ruling = tokens.check(data, output);
      return ruling.accepted() ? compareBlankLines(data.answer(), output) : ruling;
    };
  }

  /** The two hold the same tokens. */
  private static Ruling compareBlankLines(Bytes answer, Bytes output) throws IOException {
    try (TokenReader expected = new TokenReader(answer);
        TokenReader actual = new TokenReader(output)) {
      for (boolean first = true; ; first = false) {
        long wanted = blankLinesBefore(expected, first);
        long printed = blankLinesBefore(actual, first);
        if (expected.isEmpty()) {
          return Ruling.ACCEPTED;
        } else if (wanted != printed) {
          return Ruling.wrong(
              expected.lines(),
              "blank lines count in this problem: expected %d before %s, but it printed %d%s"
                  .formatted(
                      wanted, expected.quoted(), printed, Contrast.place(expected.lines(), 0)));
        }
      }
    }
  }

  /** Reads on to the next token. */
  private static long blankLinesBefore(TokenReader reader, boolean first) throws IOException {
    reader.readSpace();
    long ends = reader.raw().chars().filter(space -> space == '\n').count();
    reader.readToken();
    return first ? ends : Math.max(0, ends - 1);
  }
}
