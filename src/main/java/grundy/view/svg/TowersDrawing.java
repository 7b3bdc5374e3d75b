package grundy.view.svg;

import grundy.io.Words;
import grundy.view.svg.Lineup.Place;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Towers to one scale, with their storeys while those can be counted. */
final class TowersDrawing {
  private static final int HEIGHT = 150;
  private static final int WIDTH = 26;
  private static final int MAX_STOREYS = 30;
  private static final int MAX_IN_A_ROW = 5;

  /** The storeys of a taller tower are too thin to point at. */
  private static final int MAX_POINTED = 16;

  /** Longer numbers would run into each other under the towers. */
  private static final int TALLEST_IN_A_ROW = 999_999;

  private final Canvas canvas;
  private final long tallest;
  private final double storey;

  private TowersDrawing(Canvas canvas, long tallest) {
    this.canvas = canvas;
    this.tallest = tallest;
    this.storey = Math.min(20, (double) HEIGHT / tallest);
  }

  /** In play, each tower that is drawn stands for so many copies. */
  static void draw(Canvas canvas, List<Long> heights, List<Long> move, List<Long> copies) {
    int moved = move.isEmpty() ? -1 : heights.indexOf(move.get(0));
    Lineup lineup =
        Lineup.across(
            canvas,
            heights.size(),
            Lineup.pitch(Stream.concat(heights.stream(), copies.stream()).toList(), 42),
            moved);
    TowersDrawing towers = new TowersDrawing(canvas, Collections.max(heights));
    if (move.isEmpty()) {
      canvas.say(
          canvas.isPlayed() ? "Point at a tower, and choose what it becomes." : "The towers.");
    }
    for (Place place : lineup.places()) {
      if (place.index() == moved) {
        towers.drawBroken(place.at(), move.get(0), move.get(1), move.get(2));
      } else {
        long height = heights.get(place.index());
        towers.drawWhole("piece", place.at(), height);
        towers.drawSpot(List.of(height), place.at(), height);
        if (!copies.isEmpty() && copies.get(place.index()) > 1) {
          canvas.text("soft", place.at(), 29, "×" + copies.get(place.index()));
        }
      }
    }
    lineup.markGaps(canvas, -8, "towers");
  }

  static void drawSplit(Canvas canvas, long height, List<Long> row) {
    canvas.say("The tower and its best split, with the coins paid for keeping each part.");
    if (row.size() > MAX_IN_A_ROW || height > TALLEST_IN_A_ROW) {
      Bars bars = new Bars(canvas, height);
      bars.draw(-10, Long.toString(height), height, height);
      for (int k = 1; k <= row.size(); k++) {
        bars.drawChosen(
            k * Bars.PITCH, "height " + row.get(k - 1) + " for " + price(k), row.get(k - 1));
      }
      return;
    }
    TowersDrawing towers = new TowersDrawing(canvas, height);
    towers.drawWhole("piece", 0, height);
    canvas.arrow(24, -12, 38, -12, 52, -12);
    for (int k = 1; k <= row.size(); k++) {
      double x = 18 + k * 66;
      towers.drawWhole("chosen", x, row.get(k - 1));
      canvas.text("moved", x, 29, price(k));
    }
  }

  /** The row that Player 2 chooses from, or else the tower as far as Player 1 has split it. */
  static void drawBattle(Canvas canvas, long height, List<Long> row) {
    List<Long> shown = new ArrayList<>(row.isEmpty() ? canvas.selected() : row);
    long rest = height - shown.stream().mapToLong(Long::longValue).sum();
    boolean pointed = rest > 0 && height <= MAX_POINTED;
    if (rest > 0) {
      shown.add(rest);
    }
    canvas.say(
        rest == 0
            ? "Point at the tower to keep."
            : pointed
                ? "Point at a storey to split off a tower that high, and at the top one to end the row."
                : "Type the heights of a row, or choose one.");
    TowersDrawing towers = new TowersDrawing(canvas, rest == 0 ? Collections.max(row) : height);
    double pitch = Lineup.pitch(shown, 66);
    for (int k = 1; k <= shown.size(); k++) {
      towers.drawWhole(
          rest > 0 && k < shown.size() ? "chosen" : "piece", k * pitch, shown.get(k - 1));
      if (shown.size() > 1) {
        canvas.text("soft", k * pitch, 29, price(k));
      }
      if (rest == 0) {
        towers.drawSpot(List.of((long) k), k * pitch, shown.get(k - 1));
      }
    }
    if (shown.size() == 1) {
      canvas.note(List.of(1L), pitch, -towers.rise(height) - 10);
    }
    for (long top = 1; pointed && top <= rest; top++) {
      List<Long> key = Stream.concat(canvas.selected().stream(), Stream.of(top)).toList();
      canvas.spot(
          key, shown.size() * pitch - WIDTH, -top * towers.storey, 2.0 * WIDTH, towers.storey);
    }
  }

  private void drawSpot(List<Long> key, double x, long height) {
    canvas.spot(key, x - WIDTH / 2.0 - 5, -rise(height) - 3, WIDTH + 10, rise(height) + 25);
    canvas.note(key, x, -rise(height) - 12);
  }

  private static String price(long place) {
    return Words.count(place * place, "coin");
  }

  private void drawWhole(String style, double x, long height) {
    drawStoreys(style, x, height);
    drawFoot(x, height);
  }

  private void drawBroken(double x, long from, long to, long copies) {
    if (copies == 1) {
      canvas.say("The winning move takes off what is outlined.");
      drawStoreys("piece", x, to);
      double floor = rise(to) + 1.5;
      double roof = Math.max(floor + 3, rise(from));
      canvas.box("taken", x - WIDTH / 2.0, -roof, WIDTH, roof - floor, 2);
    } else {
      canvas.say(
          "The winning move breaks the marked tower into " + copies + " of height " + to + ".");
      drawStoreys("chosen", x, from);
      for (int piece = 1; piece < copies && to * storey >= 4; piece++) {
        double y = -rise(piece * to);
        canvas.line("break", x - WIDTH / 2.0 - 6, y, x + WIDTH / 2.0 + 6, y);
      }
    }
    drawFoot(x, from);
    canvas.text("moved", x, 29, "→ " + (copies == 1 ? "" : copies + "×") + to);
  }

  private void drawStoreys(String style, double x, long height) {
    canvas.box(style, x - WIDTH / 2.0, -rise(height), WIDTH, rise(height), 2);
    for (int floor = 1; floor < height && tallest <= MAX_STOREYS; floor++) {
      canvas.line("joint", x - WIDTH / 2.0, -floor * storey, x + WIDTH / 2.0, -floor * storey);
    }
  }

  private void drawFoot(double x, long height) {
    canvas.line("ground", x - WIDTH / 2.0 - 4, 1.5, x + WIDTH / 2.0 + 4, 1.5);
    canvas.text("", x, 13, height);
  }

  private double rise(long height) {
    return Math.max(3, height * storey);
  }
}
