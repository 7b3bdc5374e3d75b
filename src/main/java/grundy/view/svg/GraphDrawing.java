package grundy.view.svg;

import grundy.io.Words;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.stream.LongStream;

/** A directed graph with its vertices on a circle. A large one keeps those nearest the token. */
final class GraphDrawing {
  private static final int MAX_VERTICES = 12;
  private static final int RADIUS = 13;

  private record Spot(double x, double y) {
    Spot towards(double angle, double distance) {
      return new Spot(x + distance * Math.cos(angle), y + distance * Math.sin(angle));
    }
  }

  private final Canvas canvas;
  private final List<Long> vertices;

  private GraphDrawing(Canvas canvas, List<Long> vertices) {
    this.canvas = canvas;
    this.vertices = vertices;
  }

  static void draw(Canvas canvas, List<Long> position, List<Long> move) {
    long count = position.get(0);
    long token = position.get(1);
    Set<List<Long>> edges = new LinkedHashSet<>();
    for (int end = 2; end < position.size(); end += 2) {
      edges.add(position.subList(end, end + 2));
    }
    List<Long> vertices =
        count <= MAX_VERTICES
            ? LongStream.rangeClosed(1, count).boxed().toList()
            : nearest(token, move, edges);
    canvas.say("The token is on the filled vertex, " + token + ".");
    if (canvas.isPlayed()) {
      canvas.say("Point at where it goes.");
    }
    if (!move.isEmpty()) {
      canvas.say("The winning move follows the marked edge.");
    }
    if (vertices.size() < count) {
      canvas.say(
          "Shown: " + vertices.size() + " of " + Words.number(count) + " vertices, nearest first.");
    }
    GraphDrawing drawing = new GraphDrawing(canvas, vertices);
    edges.stream()
        .filter(vertices::containsAll)
        .forEach(
            edge -> drawing.edge(edge.equals(move) ? "arrow" : "edge", edge.get(0), edge.get(1)));
    for (long vertex : vertices) {
      Spot at = drawing.place(vertex, 0);
      canvas.disc(vertex == token ? "piece" : "vertex", at.x(), at.y(), RADIUS);
      canvas.text(
          (vertex == token ? "inlaid" : "") + (vertex > 99 ? " small" : ""),
          at.x(),
          at.y(),
          vertex);
      canvas.spot(
          List.of(vertex),
          at.x() - RADIUS - 3,
          at.y() - RADIUS - 3,
          2 * RADIUS + 6,
          2 * RADIUS + 6);
      canvas.note(List.of(vertex), at.x() + RADIUS, at.y() - RADIUS);
    }
  }

  private static List<Long> nearest(long token, List<Long> move, Set<List<Long>> edges) {
    List<Long> found = new ArrayList<>(move.isEmpty() ? List.of(token) : move);
    for (int i = 0; i < found.size(); i++) {
      for (List<Long> edge : edges) {
        if (found.size() < MAX_VERTICES
            && edge.get(0).equals(found.get(i))
            && !found.contains(edge.get(1))) {
          found.add(edge.get(1));
        }
      }
    }
    return found;
  }

  /** A vertex's place on the circle, or a point so much further out. */
  private Spot place(long vertex, double outwards) {
    double angle = 2 * Math.PI * vertices.indexOf(vertex) / vertices.size();
    double distance = 20 + 10 * vertices.size() + outwards;
    return new Spot(-distance * Math.cos(angle), -distance * Math.sin(angle));
  }

  /** Two opposite edges share their line, and each has its own head. */
  private void edge(String style, long from, long to) {
    if (from == to) {
      Spot at = place(from, RADIUS + 3);
      canvas.disc("vertex", at.x(), at.y(), 9);
      return;
    }
    Spot tail = place(from, 0);
    Spot centre = place(to, 0);
    double back = Math.atan2(tail.y() - centre.y(), tail.x() - centre.x());
    Spot tip = centre.towards(back, RADIUS + 2);
    for (Spot end : List.of(tail, tip.towards(back - 0.4, 8), tip.towards(back + 0.4, 8))) {
      canvas.line(style, end.x(), end.y(), tip.x(), tip.y());
    }
  }
}
