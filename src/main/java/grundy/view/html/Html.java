package grundy.view.html;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Visible;

/** Escapes text, and measures it in the bytes that it takes once escaped. */
final class Html {
  private Html() {}

  /** Safe between tags and in a quoted attribute. */
  static String escape(String text) {
    return Visible.text(text)
        .replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("'", "&#39;");
  }

  static int size(String text) {
    return escape(text).getBytes(UTF_8).length;
  }

  /** The start of the text that fits in so many bytes, then an ellipsis if there was more. */
  static String clip(String text, int bytes) {
    int used = 0;
    for (int at = 0; at < text.length(); ) {
      int point = text.codePointAt(at);
      int next = at + Character.charCount(point);
      boolean plain = point >= ' ' && point <= '~' && "&<>\"'".indexOf(point) < 0;
      used += plain ? 1 : size(text.substring(at, next));
      if (used > bytes) {
        return text.substring(0, at) + "…";
      }
      at = next;
    }
    return text;
  }
}
