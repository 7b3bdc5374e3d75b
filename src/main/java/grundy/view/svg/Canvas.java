package grundy.view.svg;

import java.util.ArrayList;
import java.util.List;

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

  private final StringBuilder shapes = new StringBuilder();
  private final List<String> caption = new ArrayList<>();
  private double left = Double.MAX_VALUE;
  private double top = Double.MAX_VALUE;
  private double right = -Double.MAX_VALUE;
  private double bottom = -Double.MAX_VALUE;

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
    double zoom = Math.max(MIN_ZOOM, Math.min(MAX_ZOOM, WANTED_SIZE / Math.max(width, height)));
    String words = String.join(" ", caption);
    return new Drawing(
        ("<svg class=\"drawing\" role=\"img\" aria-label=\"" + words + "\" viewBox=\"")
            + String.join(
                " ", number(left - MARGIN), number(top - MARGIN), number(width), number(height))
            + ("\" width=\"" + number(width * zoom) + "\" height=\"" + number(height * zoom))
            + ("\">" + shapes + "</svg>"),
        words);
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
