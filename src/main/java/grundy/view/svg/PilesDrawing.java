package grundy.view.svg;

import grundy.view.svg.Lineup.Place;
import java.util.Collections;
import java.util.List;

/** Piles: stone by stone while they can be counted, and else as bars. */
final class PilesDrawing {
  private static final int STONE = 15;
  private static final int STONES_A_COLUMN = 10;
  private static final int MAX_BARS = 8;

  private PilesDrawing() {}

  static void draw(Canvas canvas, List<Long> sizes, List<Long> move) {
    int moved = move.isEmpty() ? -1 : sizes.indexOf(move.get(0));
    long largest = Collections.max(sizes);
    long columns = (largest + STONES_A_COLUMN - 1) / STONES_A_COLUMN;
    boolean countable = columns <= 1 || columns * sizes.size() <= 12;
    canvas.say(move.isEmpty() ? "The piles." : "The winning move takes what is outlined.");
    if (countable) {
      double pitch = Math.max(34, columns * STONE + 18);
      Lineup lineup = Lineup.across(sizes.size(), pitch, moved);
      for (Place place : lineup.places()) {
        long size = sizes.get(place.index());
        drawStones(canvas, place.at(), pitch, size, place.index() == moved ? move.get(1) : size);
      }
      lineup.markGaps(canvas, -8, "piles");
      return;
    }
    Lineup lineup = new Lineup(sizes.size(), MAX_BARS, Bars.PITCH, moved);
    Bars bars = new Bars(canvas, largest);
    for (Place place : lineup.places()) {
      long size = sizes.get(place.index());
      long kept = place.index() == moved ? move.get(1) : size;
      bars.draw(place.at(), size + (kept < size ? " → " + kept : ""), size, kept);
    }
    lineup.markGapsDown(canvas, 4, "piles");
  }

  private static void drawStones(Canvas canvas, double x, double pitch, long size, long kept) {
    long lastColumn = (size - 1) / STONES_A_COLUMN;
    for (int stone = 0; stone < size; stone++) {
      int column = stone / STONES_A_COLUMN;
      canvas.disc(
          stone < kept ? "piece" : "taken",
          x + (column - lastColumn / 2.0) * STONE,
          -(stone % STONES_A_COLUMN + 0.6) * STONE,
          6.4);
    }
    canvas.line("ground", x - pitch / 2 + 5, 0, x + pitch / 2 - 5, 0);
    canvas.text("", x, 13, size);
    if (kept < size) {
      canvas.text("moved", x, 29, "→ " + kept);
    }
  }
}
