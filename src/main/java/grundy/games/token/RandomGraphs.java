package grundy.games.token;

import static grundy.games.theory.Retrograde.GameValue.DRAW;
import static grundy.games.theory.Retrograde.GameValue.LOSS;
import static grundy.games.theory.Retrograde.GameValue.WIN;

import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.Ints;
import grundy.games.theory.Retrograde.GameValue;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Builds the graphs of the families. */
final class RandomGraphs {
  private RandomGraphs() {}

  /**
   * The graph at this place among all of up to three vertices without repeated edges, in a loop.
   */
  static Graph nth(long place) {
    int rest = (int) (place % (2 + 16 + 512));
    int n = rest < 2 ? 1 : rest < 2 + 16 ? 2 : 3;
    return Graph.of(
        n,
        IntStream.range(0, n * n)
            .filter(bit -> (rest >> bit) % 2 == 1)
            .mapToObj(bit -> List.of(1 + bit / n, 1 + bit % n))
            .toList());
  }

  static Graph uniform(Draw draw, int n, int m) {
    return new Graph(n, SmallGames.row(draw, 2 * m, 1, n));
  }

  /**
   * A graph of n ≥ 2 vertices and up to m ≥ n edges. Each vertex is given its outcome first, and
   * then an edge to a later vertex that justifies it. The other edges are any that change no
   * outcome: a won vertex may point anywhere, and so most cycles pass through vertices that are not
   * draws.
   *
   * @param reach how far ahead or behind an edge may lead; a short reach gives a long game
   */
  static Graph planted(Draw draw, int n, int m, int reach, GameValue start, boolean cycles) {
    GameValue[] value = new GameValue[n + 1];
    List<List<Integer>> edges = new ArrayList<>();
    for (int from = n; from >= 1; from--) {
      value[from] =
          from == n
              ? LOSS
              : from == 1
                  ? start
                  : cycles && draw.oneIn(6) ? DRAW : value[from + 1] == LOSS ? WIN : LOSS;
      GameValue next = value[from] == WIN ? LOSS : value[from] == LOSS ? WIN : DRAW;
      int[] later =
          IntStream.rangeClosed(from + 1, n).filter(to -> value[to] == next).limit(reach).toArray();
      if (later.length > 0) {
        edges.add(List.of(from, draw.oneOf(later)));
      } else if (value[from] == DRAW) {
        edges.add(List.of(from, from));
      }
    }
    for (int tries = 20 * m; tries > 0 && edges.size() < m; tries--) {
      int from = draw.between(1, n);
      int to = draw.between(Math.max(1, from - 2 * reach), Math.min(n, from + 2 * reach));
      boolean harmless =
          switch (value[from]) {
            case WIN -> cycles || to > from;
            case LOSS -> value[to] == WIN && to > from;
            case DRAW -> value[to] != LOSS;
          };
      if (harmless) {
        edges.add(List.of(from, to));
      }
    }
    return Graph.of(n, edges);
  }

  /**
   * A graph of n ≥ 4 vertices in which a search that remembers a draw from its own stack goes
   * wrong. A path leads to a fork, with an edge to each of two vertices that point at each other.
   * One of the two also has a way to a dead end, and wins; so the other is lost, and the fork is
   * won. A search that enters by the winner, and tries its partner first, calls that a draw.
   */
  static Graph staleDraw(Draw draw, int n) {
    int fork = draw.between(1, n - 3);
    int end = fork + 3 + 2 * draw.between(0, (n - fork - 3) / 2);
    int loser = fork + 1;
    int winner = fork + 2;
    List<List<Integer>> edges = new ArrayList<>(path(end).edges());
    Collections.addAll(edges, List.of(fork, winner), List.of(winner, loser));
    return Graph.of(n, edges);
  }

  /** The edges from 1 to 2, from 2 to 3, and so on. */
  static Graph path(int n) {
    return new Graph(n, Ints.from(2 * (n - 1), i -> (i + 3) / 2));
  }

  /** The same graph with one more edge. */
  static Graph with(Graph graph, int from, int to) {
    return Graph.of(
        graph.vertices(),
        Stream.concat(graph.edges().stream(), Stream.of(List.of(from, to))).toList());
  }

  /** The edges in any order, with any labels for the vertices but the token's. */
  static Graph shuffled(Draw draw, Graph graph) {
    Ints labels = draw.shuffled(Ints.from(graph.vertices() - 1, i -> i + 2));
    Ints order = draw.shuffled(Ints.from(graph.ends().size() / 2, i -> i));
    Ints ends = Ints.from(2 * order.size(), i -> graph.ends().get(2 * order.get(i / 2) + i % 2));
    return new Graph(graph.vertices(), ends)
        .relabelled(vertex -> vertex == Graph.START ? vertex : labels.get(vertex - 2));
  }
}
