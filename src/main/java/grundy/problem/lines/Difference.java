package grundy.problem.lines;

import grundy.io.Bytes;
import java.io.IOException;
import java.util.Optional;

/**
 * The first place where two outputs differ in their {@link TidyLines tidy form}. All counts are of
 * what comes before that place.
 *
 * @param line lines
 * @param token tokens on its line
 * @param tokenStart bytes on its line before its token
 * @param column bytes on its line
 */
public record Difference(int line, int token, long tokenStart, long column) {
  /** Reads both once, in constant memory, and passes over their first {@code fromLine} lines. */
  public static Optional<Difference> between(Bytes one, Bytes other, int fromLine)
      throws IOException {
    try (TidyLines first = new TidyLines(one);
        TidyLines second = new TidyLines(other)) {
      first.skipLines(fromLine);
      second.skipLines(fromLine);
      int line = fromLine;
      int token = 0;
      long tokenStart = 0;
      for (long column = 0; ; column++) {
        int next = first.read();
        int rival = second.read();
        if (next != rival) {
          // One line has ended, so the difference is the other's next token.
          boolean extraToken = Math.min(next, rival) == '\n' && Math.max(next, rival) == ' ';
          return Optional.of(
              extraToken
                  ? new Difference(line, token + 1, column + 1, column + 1)
                  : new Difference(line, token, tokenStart, column));
        } else if (next < 0) {
          return Optional.empty();
        } else if (next == ' ') {
          token++;
          tokenStart = column + 1;
        } else if (next == '\n') {
          line++;
          token = 0;
          tokenStart = 0;
          column = -1;
        }
      }
    }
  }
}
