package grundy.view.html;

import grundy.io.Visible;

/** A line of text with one stretch marked, which may be empty. */
record MarkedLine(String before, String mark, String after) {
  private static final int LEAD_IN = 60;

  static MarkedLine plain(String line, int bytes) {
    return new MarkedLine(Html.clip(line, bytes), "", "");
  }

  /** Cuts a long line around the mark, so that the mark is always in sight. */
  static MarkedLine of(String line, int from, int to, int bytes) {
    String before = line.substring(0, from);
    if (from > LEAD_IN && !Html.clip(before, bytes / 2).equals(before)) {
      int start = from - LEAD_IN;
      before =
          "…" + before.substring(start + (Character.isLowSurrogate(line.charAt(start)) ? 1 : 0));
    }
    return new MarkedLine(
        before,
        Html.clip(line.substring(from, to), bytes / 4),
        Html.clip(line.substring(to), bytes / 4));
  }

  /** With what cannot be seen spelt out. */
  MarkedLine exact() {
    return new MarkedLine(Visible.exact(before), Visible.exact(mark), Visible.exact(after));
  }

  int size() {
    return Html.size(before) + Html.size(mark) + Html.size(after);
  }
}
