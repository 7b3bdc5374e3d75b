package grundy.problem.description;

import grundy.problem.description.GraphRule.Components;
import grundy.problem.description.InputLayout.Dimension;
import grundy.problem.description.Rule.Series;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashSet;
import java.util.Objects;
import java.util.Set;
import java.util.stream.IntStream;

/** Takes a stretch of places out of a dimension, and mends all that depends on them. */
final class Removal {
  /** What becomes of an index that names a lost place. */
  enum Mending {
    /** It names a neighbour: edges are contracted, and a permutation's cycles close up. */
    REDIRECT,
    /** Its edge or query goes too, and a row keeps only the order of its values. */
    DELETE,
    /** No value is renumbered, in case they are not places at all. */
    IGNORE
  }

  private final InputLayout layout;
  private final Parts parts;
  private final Dimension dimension;
  private final long from;
  private final long to;
  private final Mending mending;
  private final Edit edit;
  private final BitSet renumbered = new BitSet();

  /** Prepares to remove the places from {@code from}, counting from 0, up to but not {@code to}. */
  Removal(InputLayout layout, Dimension dimension, long from, long to, Mending mending) {
    this.layout = layout;
    this.parts = layout.parts();
    this.dimension = dimension;
    this.from = from;
    this.to = to;
    this.mending = mending;
    this.edit = new Edit(parts);
  }

  Edit edit() {
    addToCount(dimension, from - to);
    for (int part : dimension.series()) {
      GraphRule graph = ((Series) parts.rule(part)).graph();
      if (graph == null) {
        dropItems(part);
      } else if (parts.value(part) > 0 && !layout.isIndex(part + 2, dimension)) {
        dropEdges(part, graph);
      }
    }
    if (mending == Mending.REDIRECT) {
      graphs().forEach(this::contract);
    }
    if (mending != Mending.IGNORE) {
      dimension.indices().stream().filter(part -> !renumbered.get(part)).forEach(this::renumber);
    }
    return edit;
  }

  private boolean isLost(long place) {
    return place >= from && place < to;
  }

  private void addToCount(Dimension counted, long change) {
    if (counted.count() != InputLayout.NONE) {
      edit.set(counted.count(), edit.get(counted.count()) + change);
    }
  }

  /** A series of n-1 items lacks the first place, and one of 2*n has two items for each. */
  private void dropItems(int part) {
    int[] items = parts.children(part);
    long stride = Math.max(1, items.length / dimension.size());
    long missing = items.length == dimension.size() - 1 ? 1 : 0;
    for (int i = 0; i < items.length; i++) {
      if (isLost(i / stride + missing)) {
        edit.drop(items[i]);
      }
    }
    if (items.length != dimension.size() || !layout.isIndex(items[0], dimension)) {
      return;
    }
    if (mending == Mending.DELETE) {
      edit.rank(Arrays.stream(items).filter(edit::isKept).toArray(), layout.firstIndex(items[0]));
      renumbered.set(part, parts.end(part));
    } else if (mending == Mending.REDIRECT && ((Series) parts.rule(part)).distinct()) {
      closeCycles(items);
    }
  }

  private void closeCycles(int[] permutation) {
    long first = layout.firstIndex(permutation[0]);
    for (int item : permutation) {
      while (edit.isKept(item) && isLost(edit.get(item) - first)) {
        edit.set(item, parts.value(permutation[(int) (edit.get(item) - first)]));
      }
    }
  }

  /** A connected graph keeps the edges that it needs. */
  private void dropEdges(int series, GraphRule graph) {
    int[] edges = parts.children(series);
    Components components = new Components(edges.length + 2);
    for (int i = 0; graph.connected() && i < edges.length; i++) {
      if (!isLost(i)) {
        join(components, edges[i]);
      }
    }
    for (long i = from; i < Math.min(to, edges.length); i++) {
      if (graph.connected() && join(components, edges[(int) i])) {
        addToCount(dimension, 1);
      } else {
        edit.drop(edges[(int) i]);
      }
    }
  }

  private boolean join(Components components, int edge) {
    return components.join((int) parts.value(edge + 1), (int) parts.value(edge + 2));
  }

  /** The series of edges whose vertices these places are. */
  private IntStream graphs() {
    return dimension.indices().stream()
        .mapToInt(layout::roundAround)
        .filter(round -> round != InputLayout.NONE && layout.isIndex(round + 1, dimension))
        .map(layout::seriesOf)
        .filter(series -> ((Series) parts.rule(series)).graph() != null)
        .distinct();
  }

  /**
   * Merges each lost vertex into one that it has an edge to. An edge's ends follow its own part.
   */
  private void contract(int series) {
    GraphRule graph = Objects.requireNonNull(((Series) parts.rule(series)).graph());
    int[] edges = parts.children(series);
    int first = graph.first();
    long last =
        Arrays.stream(edges)
            .mapToLong(edge -> Math.max(edit.get(edge + 1), edit.get(edge + 2)))
            .max()
            .orElse(0);
    if (last > 2L * parts.size()) {
      return;
    }
    Components merged = new Components((int) last + 1);
    for (int edge : edges) {
      int u = merged.root((int) edit.get(edge + 1));
      int v = merged.root((int) edit.get(edge + 2));
      if (isLost(u - first) ? merged.join(u, v) : isLost(v - first) && merged.join(v, u)) {
        dropRound(edge);
      }
    }
    Set<Long> pairs = new HashSet<>();
    for (int edge : edges) {
      int u = merged.root((int) edit.get(edge + 1));
      int v = merged.root((int) edit.get(edge + 2));
      boolean newLoop = u == v && edit.get(edge + 1) != edit.get(edge + 2);
      if (edit.isKept(edge) && (newLoop || (graph.simple() && !pairs.add(GraphRule.pair(u, v))))) {
        dropRound(edge);
      }
      edit.set(edge + 1, u);
      edit.set(edge + 2, v);
    }
  }

  private void renumber(int index) {
    long first = layout.firstIndex(index);
    long place = edit.get(index) - first;
    if (place >= to) {
      edit.set(index, edit.get(index) - (to - from));
    } else if (place >= from) {
      edit.set(index, first + Math.max(0, from - 1));
      int round = layout.roundAround(index);
      if (mending == Mending.DELETE && round > dimension.count() && hasOwnCount(round)) {
        dropRound(round);
      }
    }
  }

  private void dropRound(int round) {
    if (edit.drop(round) && hasOwnCount(round)) {
      addToCount(Objects.requireNonNull(layout.followedBy(layout.seriesOf(round))), -1);
    }
  }

  private boolean hasOwnCount(int round) {
    Dimension rounds = layout.followedBy(layout.seriesOf(round));
    return rounds != null && rounds.count() != dimension.count();
  }
}
