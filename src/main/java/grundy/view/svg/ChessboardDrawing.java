package grundy.view.svg;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;

/** The chessboard, or the corner of it that holds the coins. */
final class ChessboardDrawing {
  private static final int SIDE = 15;
  private static final int MIN_SHOWN = 5;

  private ChessboardDrawing() {}

  /** In play the marks hold the side that the drawing had at first, so that it does not shrink. */
  static void draw(Canvas canvas, List<Long> coordinates, List<Long> move, List<Long> marks) {
    int least = marks.isEmpty() ? MIN_SHOWN : marks.get(0).intValue();
    int side = Math.min(SIDE, Math.max(least, Collections.max(coordinates).intValue() + 1));
    double cell = side <= 8 ? 28 : 21;
    canvas.say(
        (side < SIDE ? "A corner of the board" : "The board") + ", with x across and y down.");
    canvas.box("tile", cell / 2, cell / 2, side * cell, side * cell, 0);
    for (int x = 1; x <= side; x++) {
      canvas.text("soft", x * cell, cell / 2 - 10, x);
      canvas.text("soft", cell / 2 - 12, x * cell, x);
      for (int y = 1 + x % 2; y <= side; y += 2) {
        canvas.box("shade", (x - 0.5) * cell, (y - 0.5) * cell, cell, cell, 0);
      }
    }
    Map<List<Long>, Integer> coins = new LinkedHashMap<>();
    for (int i = 0; i < coordinates.size(); i += 2) {
      coins.merge(coordinates.subList(i, i + 2), 1, Integer::sum);
    }
    double radius = cell * 0.39;
    if (!move.isEmpty()) {
      canvas.box("target", (move.get(2) - 0.5) * cell, (move.get(3) - 0.5) * cell, cell, cell, 0);
    }
    coins.forEach(
        (place, count) -> {
          boolean moved = !move.isEmpty() && place.equals(move.subList(0, 2));
          canvas.disc(moved ? "chosen" : "piece", place.get(0) * cell, place.get(1) * cell, radius);
          if (count > 1) {
            String size = count > 99 ? "tiny" : "small";
            canvas.text("inlaid " + size, place.get(0) * cell, place.get(1) * cell, count);
          }
        });
    if (canvas.isPlayed()) {
      canvas.say(
          coordinates.size() == 2
              ? "Point at where the coin goes."
              : "Point at a coin, then at where it goes.");
      for (long y = 1; y <= side; y++) {
        for (long x = 1; x <= side; x++) {
          canvas.spot(canvas.onward(List.of(x, y)), (x - 0.5) * cell, (y - 0.5) * cell, cell, cell);
          canvas.note(List.of(x, y), (x + 0.35) * cell, (y - 0.35) * cell);
        }
      }
    }
    if (coins.size() * 2 < coordinates.size()) {
      canvas.say("A number counts the coins on a cell.");
    }
    if (!move.isEmpty()) {
      canvas.say("The arrow is the winning move.");
      drawArrow(canvas, move.stream().mapToDouble(n -> n * cell).toArray());
    }
  }

  /** From the rim of the coin to just short of where it lands. */
  private static void drawArrow(Canvas canvas, double[] ends) {
    double dx = ends[2] - ends[0];
    double dy = ends[3] - ends[1];
    canvas.arrow(
        ends[0] + dx * 0.18,
        ends[1] + dy * 0.18,
        ends[0] + dx / 2,
        ends[1] + dy / 2,
        ends[0] + dx * 0.92,
        ends[1] + dy * 0.92);
  }
}
