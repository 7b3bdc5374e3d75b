package grundy.view.html;

import grundy.io.Words;

/**
 * The start of a block of text.
 *
 * @param cut says how much is left out; empty if nothing is
 */
record Excerpt(String text, String cut) {
  static Excerpt of(String text, int bytes) {
    String whole = text.stripTrailing();
    String shown = Html.clip(whole, bytes);
    if (shown.equals(whole)) {
      return new Excerpt(whole, "");
    }
    int rest = whole.codePointCount(shown.length() - 1, whole.length());
    return new Excerpt(shown, Words.count(rest, "more character") + " left out.");
  }
}
