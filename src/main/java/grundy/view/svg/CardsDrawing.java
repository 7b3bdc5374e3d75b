package grundy.view.svg;

import grundy.view.svg.Lineup.Place;
import java.util.List;

/** A row of cards from which the players pick: indices with their scores, or powers of two. */
final class CardsDrawing {
  private CardsDrawing() {}

  static void drawScores(Canvas canvas, List<Long> pairs, List<Long> move) {
    int claimed = move.isEmpty() ? -1 : move.get(0).intValue() - 1;
    double pitch = Lineup.pitch(pairs, 36) + 4;
    Lineup lineup = Lineup.across(pairs.size() / 2, pitch, claimed);
    canvas.say("Each card is an index, worth A to First and B to Second.");
    if (!move.isEmpty()) {
      canvas.say("The marked one is the best claim.");
    }
    canvas.text("soft", -10, 15, "A");
    canvas.text("soft", -10, 43, "B");
    for (Place place : lineup.places()) {
      int index = place.index();
      double x = place.at();
      canvas.box(index == claimed ? "target" : "tile", x - pitch / 2 + 3, 0, pitch - 6, 58, 5);
      canvas.line("rule", x - pitch / 2 + 8, 29, x + pitch / 2 - 8, 29);
      canvas.text(index == claimed ? "moved" : "", x, 15, pairs.get(2 * index));
      canvas.text("", x, 43, pairs.get(2 * index + 1));
      canvas.text("soft", x, 70, index + 1);
    }
    lineup.markGaps(canvas, 29, "indices");
  }

  static void drawPowers(Canvas canvas, int powers, List<Long> move) {
    int signed = move.isEmpty() ? -1 : move.get(0).intValue() - 1;
    double pitch = Lineup.pitch(List.of((long) powers), 30) + 10;
    Lineup lineup = Lineup.across(powers, pitch, signed, powers - 1);
    canvas.say("Each power waits for its sign.");
    if (!move.isEmpty()) {
      canvas.say("The marked one is the winning move.");
    }
    for (Place place : lineup.places()) {
      boolean marked = place.index() == signed;
      String exponent = Integer.toString(place.index() + 1);
      double x = place.at();
      double start = x - (Canvas.LETTER + exponent.length() * 6) / 2;
      canvas.box(marked ? "target" : "tile", x - pitch / 2 + 3, 0, pitch - 6, 54, 5);
      canvas.text(marked ? "moved sign" : "soft sign", x, 14, !marked ? "±" : sign(move.get(1)));
      canvas.text("start", start, 39, 2);
      canvas.text("start small", start + Canvas.LETTER, 33, exponent);
    }
    lineup.markGaps(canvas, 27, "powers");
  }

  private static String sign(long sign) {
    return sign > 0 ? "+" : "−";
  }
}
