package grundy.view.html;

/** A line of text with one stretch marked, which may be empty. */
record Marked(String before, String mark, String after) {
  private static final int LEAD_IN = 60;

  static Marked plain(String line, int bytes) {
    return new Marked(Html.clip(line, bytes), "", "");
  }

  /** Cuts a long line around the mark, so that the mark is always in sight. */
  static Marked of(String line, int from, int to, int bytes) {
    String before = line.substring(0, from);
    if (from > LEAD_IN && !Html.clip(before, bytes / 2).equals(before)) {
      int start = from - LEAD_IN;
      before =
          "…" + before.substring(start + (Character.isLowSurrogate(line.charAt(start)) ? 1 : 0));
    }
    return new Marked(
        before,
        Html.clip(line.substring(from, to), bytes / 4),
        Html.clip(line.substring(to), bytes / 4));
  }

  int size() {
    return Html.size(before) + Html.size(mark) + Html.size(after);
  }
}
