package grundy.view.svg;

import java.util.List;

/** The digit board, with its cut. */
final class DigitsDrawing {
  private static final List<Long> PRIMES = List.of(2L, 3L, 5L, 7L);

  private DigitsDrawing() {}

  static void draw(Canvas canvas, List<Long> digits, List<Long> move) {
    int side = (int) Math.sqrt(digits.size());
    double cell = side <= 8 ? 32 : side <= 16 ? 20 : 14;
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
    if (!move.isEmpty()) {
      canvas.say("The dashed line is the winning cut.");
      if (move.get(2) < side) {
        canvas.line("slice", -10, move.get(2) * cell, side * cell + 10, move.get(2) * cell);
      } else {
        canvas.line("slice", move.get(3) * cell, -10, move.get(3) * cell, side * cell + 10);
      }
    }
  }
}
