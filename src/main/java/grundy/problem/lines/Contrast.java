package grundy.problem.lines;

import grundy.io.Visible;
import grundy.io.Words;

/** Words for two tokens that differ, in which the difference can always be seen. */
public final class Contrast {
  /** How much of a long token is shown on each side of its first difference, in bytes. */
  public static final int CONTEXT = 40;

  private Contrast() {}

  /** "expected "a", but it printed "b"". Long tokens are cut to their first difference. */
  public static String of(String expected, String actual) {
    int at = 0;
    while (at < Math.min(expected.length(), actual.length())
        && expected.codePointAt(at) == actual.codePointAt(at)) {
      at += Character.charCount(expected.codePointAt(at));
    }
    int from = at > CONTEXT ? expected.offsetByCodePoints(at, -CONTEXT / 2) : 0;
    String cut = from > 0 ? "…" : "";
    return "expected "
        + quote(cut + expected.substring(from))
        + ", but it printed "
        + quote(cut + actual.substring(from))
        + codePoints(expected.substring(at), actual.substring(at));
  }

  public static String quote(String text) {
    String shown = Words.abridge(text, 2 * CONTEXT);
    return '"'
        + Visible.exact(shown.replace("\n", "\\n").replace("\r", "\\r").replace("\t", "\\t"))
        + '"';
  }

  /** " (line 3, token 5)", from counts of what comes before; nothing for the very first token. */
  public static String place(int line, int token) {
    String ofToken = token == 0 ? "" : ", token " + Words.number(token + 1L);
    return line == 0 && token == 0 ? "" : " (line " + Words.number(line + 1L) + ofToken + ")";
  }

  /** Letters outside ASCII can look like others, as Cyrillic ones look like Latin. */
  private static String codePoints(String expected, String actual) {
    if (expected.isEmpty()
        || actual.isEmpty()
        || Math.max(expected.charAt(0), actual.charAt(0)) < 0x80) {
      return "";
    }
    return ", with "
        + Visible.codePoint(actual.codePointAt(0))
        + " in place of "
        + Visible.codePoint(expected.codePointAt(0));
  }
}
