package grundy.view.svg;

import java.util.ArrayList;
import java.util.List;

/** The tree, root at the top. One too large for labels keeps only those that matter. */
final class TreeDrawing {
  private static final int ROOT = 1;
  private static final int STEP = 44;
  private static final int HEIGHT = 340;
  private static final int ROOM_FOR_A_LABEL = 25;

  /**
   * A vertex in its place.
   *
   * @param across counted in leaves
   * @param falls whether the move removes it
   */
  private record PlacedVertex(
      int vertex, int depth, double across, boolean falls, List<PlacedVertex> children) {}

  private final List<Long> ends;
  private final int cutOff;
  private final List<PlacedVertex> nodes = new ArrayList<>();
  private int leaves;

  private TreeDrawing(List<Long> ends, int cutOff) {
    this.ends = ends;
    this.cutOff = cutOff;
    place(ROOT, 0, 0, false);
  }

  static void draw(Canvas canvas, List<Long> ends, List<Long> move) {
    canvas.say(
        "The root is at the top." + (canvas.isPlayed() ? " Point at an edge to cut it." : ""));
    if (!move.isEmpty()) {
      canvas.say("The winning move cuts the marked edge, and all that hangs from it falls.");
    }
    new TreeDrawing(ends, move.isEmpty() ? 0 : move.get(1).intValue()).drawOn(canvas);
  }

  private PlacedVertex place(int vertex, int parent, int depth, boolean falls) {
    List<PlacedVertex> children = new ArrayList<>();
    for (int end = 0; end < ends.size(); end++) {
      int other = ends.get(end ^ 1).intValue();
      if (ends.get(end) == vertex && other != parent) {
        children.add(place(other, vertex, depth + 1, falls || other == cutOff));
      }
    }
    double across =
        children.isEmpty()
            ? leaves++
            : (children.get(0).across() + children.get(children.size() - 1).across()) / 2;
    PlacedVertex node = new PlacedVertex(vertex, depth, across, falls, children);
    nodes.add(node);
    return node;
  }

  private void drawOn(Canvas canvas) {
    int deepest = nodes.stream().mapToInt(PlacedVertex::depth).max().orElseThrow();
    double stepX = canvas.isPlayed() ? STEP : Math.min(STEP, (double) Canvas.WIDTH / leaves);
    double stepY =
        canvas.isPlayed()
            ? STEP
            : Math.min(
                stepX < ROOM_FOR_A_LABEL ? 80 : STEP, (double) HEIGHT / Math.max(1, deepest));
    boolean labelled = stepX >= ROOM_FOR_A_LABEL && stepY >= ROOM_FOR_A_LABEL + 5;
    List<PlacedVertex> marked = new ArrayList<>();
    for (PlacedVertex node : nodes) {
      for (PlacedVertex child : node.children()) {
        canvas.line(
            (child.falls() ? "edge falls" : "edge") + (labelled ? "" : " thin"),
            node.across() * stepX,
            node.depth() * stepY,
            child.across() * stepX,
            child.depth() * stepY);
        drawSpot(canvas, node, child);
        if (child.vertex() == cutOff) {
          marked.addAll(List.of(node, child));
        }
      }
    }
    double dot = Math.max(1, Math.min(3.5, Math.min(stepX, stepY) * 0.45));
    for (PlacedVertex node : nodes) {
      double x = node.across() * stepX;
      double y = node.depth() * stepY;
      if (labelled) {
        canvas.disc(node.falls() ? "taken" : "vertex", x, y, 11);
        canvas.text(node.vertex() > 99 ? "small" : "", x, y, node.vertex());
      } else {
        canvas.disc(node.falls() ? "taken thin" : "piece", x, y, dot);
      }
    }
    if (!marked.isEmpty()) {
      drawCut(canvas, marked.get(0), marked.get(1), stepX, stepY, labelled);
    }
  }

  /** A stroke across the middle of the edge. */
  private static void drawCut(
      Canvas canvas,
      PlacedVertex upper,
      PlacedVertex lower,
      double stepX,
      double stepY,
      boolean labelled) {
    double dx = (lower.across() - upper.across()) * stepX;
    double x = upper.across() * stepX + dx / 2;
    double y = (upper.depth() + 0.5) * stepY;
    double scale = 11 / Math.hypot(dx, stepY);
    canvas.line("arrow", x - stepY * scale, y + dx * scale, x + stepY * scale, y - dx * scale);
    if (!labelled) {
      canvas.text("start moved haloed", x + 15, y, upper.vertex() + "–" + lower.vertex());
    }
  }

  /** The edge, from the rim of one vertex to that of the other. */
  private static void drawSpot(Canvas canvas, PlacedVertex upper, PlacedVertex lower) {
    List<Long> edge = List.of((long) upper.vertex(), (long) lower.vertex());
    double x = upper.across() * STEP;
    double y = (double) upper.depth() * STEP;
    double dx = lower.across() * STEP - x;
    double rim = 11 / Math.hypot(dx, STEP);
    canvas.spotAlong(
        edge, x + dx * rim, y + STEP * rim, x + dx * (1 - rim), y + STEP * (1 - rim), 16);
    canvas.note(edge, x + dx / 2, y + STEP / 2.0);
  }
}
