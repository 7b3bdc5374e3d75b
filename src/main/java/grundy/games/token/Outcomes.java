package grundy.games.token;

import grundy.games.kit.input.Ints;
import grundy.games.theory.Retrograde.GameValue;
import grundy.games.theory.Rules;
import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** What each vertex brings the player to move, and how long the game lasts from there. */
final class Outcomes {
  private static final int ENDLESS = Integer.MAX_VALUE;

  private final Rules<Integer> rules;

  /** The moves to the end when the winner hurries and the loser delays. Odd means a win. */
  private final int[] length;

  Outcomes(Graph graph) {
    rules = graph.rules();
    length = new int[graph.vertices() + 1];
    Rules<Integer> backwards =
        new Graph(graph.vertices(), Ints.from(graph.ends().size(), i -> graph.ends().get(i ^ 1)))
            .rules();
    int[] open = Ints.from(length.length, vertex -> rules.moves(vertex).size()).toArray();
    Arrays.setAll(length, vertex -> open[vertex] == 0 ? 0 : ENDLESS);
    Deque<Integer> decided = new ArrayDeque<>();
    IntStream.range(1, length.length).filter(vertex -> open[vertex] == 0).forEach(decided::add);
    while (!decided.isEmpty()) {
      int to = decided.remove();
      for (int from : backwards.moves(to)) {
        if (length[from] == ENDLESS && (length[to] % 2 == 0 || --open[from] == 0)) {
          length[from] = length[to] + 1;
          decided.add(from);
        }
      }
    }
  }

  GameValue of(int vertex) {
    return length[vertex] == ENDLESS
        ? GameValue.DRAW
        : length[vertex] % 2 == 1 ? GameValue.WIN : GameValue.LOSS;
  }

  /** How many moves the game lasts from a vertex that is no draw. */
  int length(int vertex) {
    return length[vertex];
  }

  /** Where the token can go, each vertex once. */
  List<Integer> moves(int vertex) {
    return rules.moves(vertex).stream().distinct().toList();
  }

  boolean leads(int from, int to) {
    return rules.moves(from).contains(to);
  }

  /** The quickest win, or else a move that keeps the draw, or else the slowest loss. */
  Optional<Integer> best(int vertex) {
    int wanted = length[vertex] == ENDLESS ? ENDLESS : length[vertex] - 1;
    return rules.moves(vertex).stream().filter(to -> length[to] == wanted).findFirst();
  }
}
