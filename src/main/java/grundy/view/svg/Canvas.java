package grundy.view.svg;

import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** An SVG that grows to hold what is drawn on it. Its text is the judge's own, and not escaped. */
final class Canvas {
  /** The width that a phone shows at about full scale. */
  static final int WIDTH = 340;

  /** The width of a letter. */
  static final double LETTER = 7.3;

  private static final int MARGIN = 4;
  private static final double MIN_ZOOM = 1.3;
  private static final double MAX_ZOOM = 1.8;

  /** Most counterexamples are tiny, so a drawing is enlarged towards this many pixels. */
  private static final double WANTED_SIZE = 190;

  /** A game in play is enlarged further, so that a finger can point at its parts. */
  private static final double MAX_PLAY_ZOOM = 2.2;

  private static final double WANTED_PLAY_HEIGHT = 270;

  private final @Nullable Controls controls;
  private final StringBuilder spots = new StringBuilder();
  private final StringBuilder shapes = new StringBuilder();
  private final List<String> caption = new ArrayList<>();
  private double left = Double.MAX_VALUE;
  private double top = Double.MAX_VALUE;
  private double right = -Double.MAX_VALUE;
  private double bottom = -Double.MAX_VALUE;

  /** A drawing that is only looked at has no controls. */
  Canvas(@Nullable Controls controls) {
    this.controls = controls;
  }

  boolean isPlayed() {
    return controls != null;
  }

  /** The start of a move that the player has pointed at so far. */
  List<Long> selected() {
    return controls == null ? List.of() : controls.selected();
  }

  /** Whether a spot drawn so far starts a move. */
  boolean offersSelection() {
    return controls != null && controls.hasDrawnStart();
  }

  /** As {@link Controls#onward}. */
  List<Long> onward(List<Long> numbers) {
    return controls == null ? numbers : controls.onward(numbers);
  }

  /** A box to point at, if the key is a move or starts one. */
  void spot(List<Long> key, double x, double y, double width, double height) {
    spot(key, x, y, width, height, "");
  }

  private void spot(List<Long> key, double x, double y, double width, double height, String more) {
    String attributes = controls == null ? null : controls.attributes(key).orElse(null);
    if (attributes != null) {
      spots.append(
          "<rect %s x=\"%s\" y=\"%s\" width=\"%s\" height=\"%s\" rx=\"4\"%s/>"
              .formatted(attributes, number(x), number(y), number(width), number(height), more));
    }
  }

  /** A spot that lies along a line. */
  void spotAlong(List<Long> key, double x1, double y1, double x2, double y2, double thickness) {
    String turn =
        " transform=\"rotate(%s %s %s)\""
            .formatted(
                number(Math.toDegrees(Math.atan2(y2 - y1, x2 - x1))), number(x1), number(y1));
    spot(key, x1, y1 - thickness / 2, Math.hypot(x2 - x1, y2 - y1), thickness, turn);
  }

  /** Groups the spots that this draws, so that each lights up with those after it. */
  void run(Runnable drawing) {
    spots.append(isPlayed() ? "<g class=\"along\">" : "");
    drawing.run();
    spots.append(isPlayed() ? "</g>" : "");
  }

  /** What the part with this key is worth, if the player has asked to see that. */
  void note(List<Long> key, double x, double y) {
    if (controls != null) {
      controls.note(key).ifPresent(value -> text("note haloed", x, y, value));
    }
  }

  /** Adds a sentence to the caption. */
  void say(String sentence) {
    caption.add(sentence);
  }

  void box(String style, double x, double y, double width, double height, double rounding) {
    cover(x, y, x + width, y + height);
    open("rect", style).set("x", x).set("y", y).set("width", width).set("height", height);
    if (rounding > 0) {
      set("rx", rounding);
    }
    shapes.append("/>");
  }

  void disc(String style, double x, double y, double radius) {
    cover(x - radius, y - radius, x + radius, y + radius);
    open("circle", style).set("cx", x).set("cy", y).set("r", radius).shapes.append("/>");
  }

  void line(String style, double x1, double y1, double x2, double y2) {
    path(style, "M" + point(x1, y1) + "L" + point(x2, y2));
  }

  /** An arrow that bends towards a third point. */
  void arrow(double x1, double y1, double bendX, double bendY, double x2, double y2) {
    point((x1 + 2 * bendX + x2) / 4, (y1 + 2 * bendY + y2) / 4);
    double angle = Math.atan2(bendY - y2, bendX - x2);
    path(
        "arrow",
        ("M" + point(x1, y1) + "Q" + number(bendX) + " " + number(bendY) + " " + point(x2, y2))
            + ("M" + point(x2 + 8 * Math.cos(angle - 0.5), y2 + 8 * Math.sin(angle - 0.5)))
            + ("L" + point(x2, y2))
            + ("L" + point(x2 + 8 * Math.cos(angle + 0.5), y2 + 8 * Math.sin(angle + 0.5))));
  }

  /** Text with its middle at a point, or its start if the style says "start". */
  void text(String style, double x, double y, Object words) {
    double width = words.toString().length() * LETTER;
    double from = style.contains("start") ? x : x - width / 2;
    cover(from, y - 7, from + width, y + 7);
    open("text", style).set("x", x).set("y", y).shapes.append('>').append(words).append("</text>");
  }

  Drawing finish() {
    double width = right - left + 2 * MARGIN;
    double height = bottom - top + 2 * MARGIN;
    double wanted =
        isPlayed()
            ? Math.min(MAX_PLAY_ZOOM, WANTED_PLAY_HEIGHT / height)
            : Math.min(MAX_ZOOM, WANTED_SIZE / Math.max(width, height));
    double zoom = isWide(width) ? MIN_ZOOM : Math.max(MIN_ZOOM, wanted);
    String kind =
        !isPlayed()
            ? "drawing\" role=\"img"
            : "drawing" + (isWide(width) ? " wide" : "") + "\" role=\"group";
    String words = String.join(" ", caption);
    return new Drawing(
        ("<svg class=\"" + kind + "\" aria-label=\"" + words + "\" viewBox=\"")
            + String.join(
                " ", number(left - MARGIN), number(top - MARGIN), number(width), number(height))
            + ("\" width=\"" + number(width * zoom) + "\" height=\"" + number(height * zoom))
            + ("\">" + shapes + spots + "</svg>"),
        words);
  }

  /** A game in play scrolls, where shrinking it would leave too little to point at. */
  private boolean isWide(double width) {
    return isPlayed() && width > 1.2 * WIDTH;
  }

  private void path(String style, String steps) {
    open("path", style).shapes.append(" d=\"").append(steps).append("\"/>");
  }

  private Canvas open(String element, String style) {
    shapes.append('<').append(element).append(style.isEmpty() ? "" : " class=\"" + style + '"');
    return this;
  }

  private Canvas set(String attribute, double value) {
    shapes.append(' ').append(attribute).append("=\"").append(number(value)).append('"');
    return this;
  }

  private String point(double x, double y) {
    cover(x, y, x, y);
    return number(x) + " " + number(y);
  }

  private void cover(double x1, double y1, double x2, double y2) {
    left = Math.min(left, x1);
    top = Math.min(top, y1);
    right = Math.max(right, x2);
    bottom = Math.max(bottom, y2);
  }

  private static String number(double value) {
    long tenths = Math.round(value * 10);
    return tenths % 10 == 0 ? Long.toString(tenths / 10) : Double.toString(tenths / 10.0);
  }
}
