package grundy.view.svg;

import grundy.io.Words;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;

/** Chooses what to show of a row that is too long: its start, and whatever the move touches. */
final class Lineup {
  /** An item's index in the row, and where its middle stands. */
  record Place(int index, double at) {}

  static final int MAX_IN_PLAY = 100;

  private static final int GAP = 22;

  private final List<Place> places = new ArrayList<>();
  private final List<Double> gaps = new ArrayList<>();
  private final int size;

  /** Of the indices that must be shown, negative ones are ignored. */
  Lineup(int size, int most, double pitch, int... needed) {
    this.size = size;
    SortedSet<Integer> shown = new TreeSet<>();
    for (int index : needed) {
      if (index >= 0) {
        shown.add(index);
      }
    }
    for (int index = 0; index < size && shown.size() < (size > most ? most - 1 : most); index++) {
      shown.add(index);
    }
    double at = 0;
    for (int index : shown) {
      places.add(new Place(index, at + pitch / 2));
      at += pitch;
      if (index + 1 < size && !shown.contains(index + 1)) {
        gaps.add(at + GAP / 2.0);
        at += GAP;
      }
    }
  }

  /** As many as fit across a phone. A game in play shows more, and scrolls. */
  static Lineup across(Canvas canvas, int size, double pitch, int... needed) {
    return new Lineup(
        size, canvas.isPlayed() ? MAX_IN_PLAY : (int) (Canvas.WIDTH / pitch), pitch, needed);
  }

  /** The room that the longest of these numbers needs, but no less than {@code least}. */
  static double pitch(List<Long> numbers, int least) {
    return Math.max(least, Collections.max(numbers).toString().length() * Canvas.LETTER + 10);
  }

  List<Place> places() {
    return places;
  }

  double at(int index) {
    return places.stream().filter(place -> place.index() == index).findFirst().orElseThrow().at();
  }

  /** Puts an ellipsis at this height in each gap of a row, and says so in the caption. */
  void markGaps(Canvas canvas, double y, String plural) {
    gaps.forEach(x -> canvas.text("soft", x, y, "…"));
    captionGaps(canvas, plural);
  }

  /** As {@link #markGaps}, for a column. */
  void markGapsDown(Canvas canvas, double x, String plural) {
    gaps.forEach(y -> canvas.text("soft", x, y, "…"));
    captionGaps(canvas, plural);
  }

  private void captionGaps(Canvas canvas, String plural) {
    if (!gaps.isEmpty()) {
      canvas.say(places.size() + " of the " + Words.number(size) + " " + plural + " are shown.");
    }
  }
}
