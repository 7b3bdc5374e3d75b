package grundy.io;

import java.util.regex.Pattern;

/**
 * Styles text for a terminal. Each style ends only itself, so a colour may stand inside bold text.
 *
 * @param enabled false leaves all text plain
 */
public record Ansi(boolean enabled) {
  private static final Pattern STYLE = Pattern.compile("\033\\[\\d+m");

  public String bold(String text) {
    return style(1, text, 22);
  }

  public String faint(String text) {
    return style(2, text, 22);
  }

  public String red(String text) {
    return style(31, text, 39);
  }

  public String green(String text) {
    return style(32, text, 39);
  }

  public String yellow(String text) {
    return style(33, text, 39);
  }

  public String cyan(String text) {
    return style(36, text, 39);
  }

  /** The columns that a line takes: none for a style, and two for a Chinese or Japanese letter. */
  public static int columns(String line) {
    return STYLE.matcher(line).replaceAll("").codePoints().map(Ansi::columns).sum();
  }

  private static int columns(int point) {
    return point >= 0x3000 && point <= 0x9FFF ? 2 : 1;
  }

  private String style(int start, String text, int end) {
    return enabled && !text.isEmpty() ? "\033[" + start + "m" + text + "\033[" + end + "m" : text;
  }
}
