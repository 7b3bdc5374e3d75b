package grundy.io;

import java.util.Locale;

/** Spells out characters that would steer a terminal, reorder text or hide from the reader. */
public final class Visible {
  private Visible() {}

  /** Keeps line feeds and tabs, turns CRLF into LF, and writes ESC as {@code <U+001B>}. */
  public static String text(String text) {
    StringBuilder shown = new StringBuilder(text.length());
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      at += Character.charCount(point);
      if (point == '\r' && text.startsWith("\n", at)) {
        continue;
      }
      if (point != '\n' && point != '\t' && isInvisible(point)) {
        shown.append(String.format(Locale.ROOT, "<U+%04X>", point));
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
}
