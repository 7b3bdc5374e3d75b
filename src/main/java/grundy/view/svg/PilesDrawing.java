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
    canvas.say(
        canvas.isPlayed()
            ? (countable
                ? "Point at a stone to take it and those after it."
                : "Point at a pile, or type a move.")
            : move.isEmpty() ? "The piles." : "The winning move takes what is outlined.");
    if (countable) {
      double pitch = Math.max(34, columns * STONE + 18);
      Lineup lineup = Lineup.across(canvas, sizes.size(), pitch, moved);
      for (Place place : lineup.places()) {
        long size = sizes.get(place.index());
        drawStones(canvas, place.at(), pitch, size, place.index() == moved ? move.get(1) : size);
        if (canvas.isPlayed()) {
          drawSpots(canvas, place, pitch, size, sizes.size() == 1);
        }
      }
      if (canvas.offersSelection()) {
        canvas.say("Point at a pile's number for its other moves.");
      }
      lineup.markGaps(canvas, -8, "piles");
      return;
    }
    Lineup lineup =
        new Lineup(
            sizes.size(), canvas.isPlayed() ? Lineup.MAX_IN_PLAY : MAX_BARS, Bars.PITCH, moved);
    Bars bars = new Bars(canvas, largest);
    for (Place place : lineup.places()) {
      long size = sizes.get(place.index());
      long kept = place.index() == moved ? move.get(1) : size;
      List<Long> pile = List.of(place.index() + 1L);
      String name = canvas.isPlayed() ? "#" + pile.get(0) + ": " : "";
      bars.draw(place.at(), name + size + (kept < size ? " → " + kept : ""), size, kept);
      if (sizes.size() > 1) {
        canvas.spot(pile, -3, place.at() - 16, Bars.LENGTH + 6, Bars.PITCH - 3);
      }
      canvas.note(pile, Bars.LENGTH - 40, place.at() - 8);
    }
    lineup.markGapsDown(canvas, 4, "piles");
  }

  private static void drawStones(Canvas canvas, double x, double pitch, long size, long kept) {
    for (int stone = 0; stone < size; stone++) {
      canvas.disc(stone < kept ? "piece" : "taken", x + across(stone, size), height(stone), 6.4);
    }
    canvas.line("ground", x - pitch / 2 + 5, 0, x + pitch / 2 - 5, 0);
    canvas.text("", x, 13, size);
    if (kept < size) {
      canvas.text("moved", x, 29, "→ " + kept);
    }
  }

  /** The move in a lone pile is its amount alone. */
  private static void drawSpots(Canvas canvas, Place place, double pitch, long size, boolean lone) {
    long pile = place.index() + 1L;
    double width = size > STONES_A_COLUMN ? STONE : pitch - 6;
    canvas.run(
        () -> {
          for (int stone = 0; stone < size; stone++) {
            canvas.spot(
                lone ? List.of(size - stone) : List.of(pile, size - stone),
                place.at() + across(stone, size) - width / 2,
                height(stone) - STONE / 2.0,
                width,
                STONE);
          }
        });
    if (!lone) {
      canvas.text("soft", place.at(), 28, "#" + pile);
      canvas.spot(List.of(pile), place.at() - pitch / 2 + 3, 4, pitch - 6, 32);
    }
    canvas.note(List.of(pile), place.at(), -Math.min(size, STONES_A_COLUMN) * STONE - 11.0);
  }

  private static double across(int stone, long size) {
    long column = stone / STONES_A_COLUMN;
    long lastColumn = (size - 1) / STONES_A_COLUMN;
    return (column - lastColumn / 2.0) * STONE;
  }

  private static double height(int stone) {
    return -(stone % STONES_A_COLUMN + 0.6) * STONE;
  }
}
