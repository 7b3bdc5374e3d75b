package grundy.view.svg;

/** Labelled bars that lie on their side, for numbers too long to stand under anything. */
record Bars(Canvas canvas, long largest) {
  static final int PITCH = 34;

  static final int LENGTH = 300;

  /** A bar of which all but {@code kept} is marked as taken. */
  void draw(double y, String label, long size, long kept) {
    canvas.text(kept < size ? "start moved" : "start", 0, y - 8, label);
    if (kept > 0) {
      canvas.box("piece", 0, y + 2, length(kept), 10, 2);
    }
    if (kept < size) {
      double from = kept == 0 ? 0 : length(kept) + 2;
      canvas.box("taken", from, y + 2, Math.max(5, length(size) - from), 10, 2);
    }
  }

  /** A bar that the move makes. */
  void drawChosen(double y, String label, long size) {
    canvas.text("start moved", 0, y - 8, label);
    canvas.box("chosen", 0, y + 2, length(size), 10, 2);
  }

  private double length(long size) {
    return Math.max(3, (double) size / largest * LENGTH);
  }
}
