package grundy.view.svg;

import grundy.view.svg.Lineup.Place;
import java.util.List;

/** A row of cards from which the players pick: indices with their scores, or powers of two. */
final class CardsDrawing {
  private CardsDrawing() {}

  static void drawScores(Canvas canvas, List<Long> pairs, List<Long> move, List<Long> owners) {
    int claimed = move.isEmpty() ? -1 : move.get(0).intValue() - 1;
    double pitch = Lineup.pitch(pairs, 36) + 4;
    Lineup lineup = Lineup.across(canvas, pairs.size() / 2, pitch, claimed);
    canvas.say("Each card is an index, worth A to First and B to Second.");
    if (!move.isEmpty()) {
      canvas.say("The marked one is the best claim.");
    }
    if (canvas.isPlayed()) {
      canvas.say("Point at one to claim it.");
    }
    canvas.text("soft", -10, 15, "A");
    canvas.text("soft", -10, 43, "B");
    for (Place place : lineup.places()) {
      int index = place.index();
      double x = place.at();
      long owner = owners.isEmpty() ? 0 : owners.get(index);
      canvas.box(
          index == claimed ? "target" : owner == 0 ? "tile" : "shade",
          x - pitch / 2 + 3,
          0,
          pitch - 6,
          58,
          5);
      canvas.line("rule", x - pitch / 2 + 8, 29, x + pitch / 2 - 8, 29);
      if (owner != 2) {
        canvas.text(index == claimed ? "moved" : "", x, 15, pairs.get(2 * index));
      }
      if (owner != 1) {
        canvas.text("", x, 43, pairs.get(2 * index + 1));
      }
      canvas.text("soft", x, 70, index + 1);
      canvas.spot(List.of(index + 1L), x - pitch / 2 + 3, 0, pitch - 6, 58);
      canvas.note(List.of(index + 1L), x, -10);
    }
    lineup.markGaps(canvas, 29, "indices");
  }

  static void drawPowers(Canvas canvas, int powers, List<Long> move, List<Long> signs) {
    int signed = move.isEmpty() ? -1 : move.get(0).intValue() - 1;
    double pitch = Lineup.pitch(List.of((long) powers), 30) + 10;
    Lineup lineup = Lineup.across(canvas, powers, pitch, signed, powers - 1);
    canvas.say(
        canvas.isPlayed()
            ? "Point at a power, and choose its sign."
            : "Each power waits for its sign.");
    if (!move.isEmpty()) {
      canvas.say("The marked one is the winning move.");
    }
    for (Place place : lineup.places()) {
      boolean marked = place.index() == signed;
      String exponent = Integer.toString(place.index() + 1);
      double x = place.at();
      double start = x - (Canvas.LETTER + exponent.length() * 6) / 2;
      long sign = marked ? move.get(1) : signs.isEmpty() ? 0 : signs.get(place.index());
      canvas.box(
          marked ? "target" : sign == 0 ? "tile" : "shade", x - pitch / 2 + 3, 0, pitch - 6, 54, 5);
      canvas.text(
          marked ? "moved sign" : sign == 0 ? "soft sign" : "sign",
          x,
          14,
          sign == 0 ? "±" : sign(sign));
      canvas.text("start", start, 39, 2);
      canvas.text("start small", start + Canvas.LETTER, 33, exponent);
      canvas.spot(List.of(place.index() + 1L), x - pitch / 2 + 3, 0, pitch - 6, 54);
      canvas.note(List.of(place.index() + 1L), x, -10);
    }
    lineup.markGaps(canvas, 27, "powers");
  }

  private static String sign(long sign) {
    return sign > 0 ? "+" : "−";
  }
}
