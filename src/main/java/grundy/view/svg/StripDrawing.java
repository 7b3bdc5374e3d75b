package grundy.view.svg;

import grundy.view.svg.Lineup.Place;
import java.util.List;

/** The strip of squares, with a stack of coins on each. */
final class StripDrawing {
  private static final int MAX_COINS = 6;
  private static final int COIN = 8;

  private StripDrawing() {}

  static void draw(Canvas canvas, List<Long> counts, List<Long> move) {
    int from = move.isEmpty() ? -1 : move.get(0).intValue();
    int to = move.isEmpty() ? -1 : move.get(1).intValue();
    double pitch = Lineup.pitch(counts, 37);
    Lineup lineup = Lineup.across(canvas, counts.size(), pitch, from, to);
    canvas.say("Each square counts its coins, and has its own number below.");
    if (canvas.isPlayed()) {
      canvas.say("Point at a coin's square, then at a lower one.");
    }
    double highest = 0;
    for (Place place : lineup.places()) {
      double x = place.at();
      long count = counts.get(place.index());
      canvas.box(place.index() == to ? "target" : "tile", x - pitch / 2 + 1, 0, pitch - 2, 24, 3);
      canvas.text("", x, 12, count);
      canvas.text("soft", x, 36, place.index());
      for (int coin = 1; coin <= stacked(count); coin++) {
        boolean moved = place.index() == from && coin == stacked(count);
        canvas.box(moved ? "chosen" : "piece", x - 12, -coin * COIN - 1, 24, COIN - 1.5, 3);
      }
      List<Long> square = List.of((long) place.index());
      double stack = stacked(count) * COIN + 3.0;
      canvas.spot(canvas.onward(square), x - pitch / 2 + 1, -stack, pitch - 2, stack + 44);
      canvas.note(square, x, -stack - 9);
      highest = Math.max(highest, (double) stacked(count) * COIN);
    }
    if (!move.isEmpty()) {
      canvas.say("The arrow is the winning move.");
      canvas.arrow(
          lineup.at(from),
          -stacked(counts.get(from)) * COIN - 6,
          (lineup.at(from) + lineup.at(to)) / 2,
          -2 * highest - 36,
          lineup.at(to),
          -stacked(counts.get(to)) * COIN - 6);
    }
    lineup.markGaps(canvas, 12, "squares");
  }

  private static int stacked(long count) {
    return (int) Math.min(count, MAX_COINS);
  }
}
