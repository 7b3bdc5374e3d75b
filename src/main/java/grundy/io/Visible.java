package grundy.io;

import java.util.Locale;

/** Spells out characters that would steer a terminal, reorder text or hide from the reader. */
public final class Visible {
  private Visible() {}

  /** Keeps line feeds and tabs, turns CRLF into LF, and writes ESC as {@code <U+001B>}. */
  public static String text(String text) {
    return spell(text, false);
  }

  /** For text that is compared by eye: also spells out a no-break space and a separate accent. */
  public static String exact(String text) {
    return spell(text, true);
  }

  /** "U+00A0". */
  public static String codePoint(int point) {
    return String.format(Locale.ROOT, "U+%04X", point);
  }

  private static String spell(String text, boolean exact) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      if (point == '\r' && text.startsWith("\n", at)) {
        continue;
      }
      if (point != '\n' && point != '\t' && (isInvisible(point) || (exact && isDeceptive(point)))) {
        shown.append('<').append(codePoint(point)).append('>');
      } else {
        shown.appendCodePoint(point);
      }
    }
    return shown.toString();
  }

  /** As {@link #text}, for a place that holds one line. */
  public static String line(String text) {
    return text(text).replace("\n", "<U+000A>");
  }

  private static boolean isInvisible(int point) {
    int type = Character.getType(point);
    return type == Character.CONTROL
        || type == Character.FORMAT
        || type == Character.SURROGATE
        || type == Character.LINE_SEPARATOR
        || type == Character.PARAGRAPH_SEPARATOR;
  }

  private static boolean isDeceptive(int point) {
    int type = Character.getType(point);
    return type == Character.NON_SPACING_MARK
        || (type == Character.SPACE_SEPARATOR && point != ' ');
  }
}
