package grundy.view.svg;

import java.util.List;

/** The digit board, with its cut. */
final class DigitsDrawing {
  private static final List<Long> PRIMES = List.of(2L, 3L, 5L, 7L);

  private DigitsDrawing() {}

  static void draw(Canvas canvas, List<Long> digits, List<Long> move, List<Long> pieces) {
    int side = (int) Math.sqrt(digits.size());
    double cell = side <= 8 ? 32 : side <= 16 || canvas.isPlayed() ? 20 : 14;
    canvas.say("Digits that are not prime are shaded.");
    canvas.box("tile", 0, 0, side * cell, side * cell, 0);
    for (int i = 0; i < digits.size(); i++) {
      int row = i / side;
      int column = i % side;
      if (!PRIMES.contains(digits.get(i))) {
        canvas.box("shade", column * cell, row * cell, cell, cell, 0);
      }
      canvas.text("", (column + 0.5) * cell, (row + 0.5) * cell, digits.get(i));
    }
    for (int i = 1; i < side; i++) {
      canvas.line("rule", i * cell, 0, i * cell, side * cell);
      canvas.line("rule", 0, i * cell, side * cell, i * cell);
    }
    for (int at = 0; at < pieces.size(); at += 4) {
      drawPiece(canvas, pieces.subList(at, at + 4), cell);
    }
    if (canvas.isPlayed()) {
      canvas.say("Point at a line to cut its piece there.");
    }
    if (!move.isEmpty()) {
      canvas.say("The dashed line is the winning cut.");
      if (move.get(2) < side) {
        canvas.line("slice", -10, move.get(2) * cell, side * cell + 10, move.get(2) * cell);
      } else {
        canvas.line("slice", move.get(3) * cell, -10, move.get(3) * cell, side * cell + 10);
      }
    }
  }

  private static void drawPiece(Canvas canvas, List<Long> corners, double cell) {
    long top = corners.get(0);
    long left = corners.get(1);
    double x = (left - 1) * cell;
    double y = (top - 1) * cell;
    double width = corners.get(3) * cell - x;
    double height = corners.get(2) * cell - y;
    canvas.box("outline", x, y, width, height, 0);
    for (long row = top; row < corners.get(2); row++) {
      canvas.spot(
          List.of(row, left, row + 1, left), x + 2, (row - 0.17) * cell, width - 4, 0.34 * cell);
    }
    for (long column = left; column < corners.get(3); column++) {
      canvas.spot(
          List.of(top, column, top, column + 1),
          (column - 0.17) * cell,
          y + 2,
          0.34 * cell,
          height - 4);
    }
    canvas.note(List.of(top, left), x + 7, y + 8);
  }
}
