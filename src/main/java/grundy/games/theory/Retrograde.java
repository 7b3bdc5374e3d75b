package grundy.games.theory;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * Solves a game without assuming that play ends, by working back from its last positions. It visits
 * every position that can be reached, once.
 */
public final class Retrograde<P> {
  /** What perfect play brings the player to move. */
  public enum Outcome {
    WIN,
    LOSS,
    /** Neither player can force an end without losing. */
    DRAW
  }

  private static final class Node {
    final List<Node> sources = new ArrayList<>();
    Outcome outcome = Outcome.DRAW;
    int openMoves;
  }

  private final Rules<P> rules;
  private final Map<P, Node> nodes = new HashMap<>();
  private final Deque<P> unexplored = new ArrayDeque<>();

  /** Decided nodes whose outcome has not been passed back to their sources yet. */
  private final Deque<Node> decided = new ArrayDeque<>();

  public Retrograde(Rules<P> rules) {
    this.rules = rules;
  }

  public Outcome outcome(P start) {
    Node root = nodeOf(start);
    while (!unexplored.isEmpty()) {
      explore(unexplored.remove());
    }
    while (!decided.isEmpty()) {
      updateSources(decided.remove());
    }
    return root.outcome;
  }

  private Node nodeOf(P position) {
    Node node = nodes.get(position);
    if (node == null) {
      node = new Node();
      nodes.put(position, node);
      unexplored.add(position);
    }
    return node;
  }

  private void explore(P position) {
    Node node = nodeOf(position);
    List<P> moves = rules.moves(position);
    node.openMoves = moves.size();
    if (moves.isEmpty()) {
      node.outcome = rules.stuckWins(position) ? Outcome.WIN : Outcome.LOSS;
      decided.add(node);
    }
    for (P move : moves) {
      Node next = nodeOf(move);
      if (next.outcome != Outcome.DRAW && next.sources.isEmpty()) {
        decided.add(next);
      }
      next.sources.add(node);
    }
  }

  private void updateSources(Node node) {
    for (Node source : node.sources) {
      boolean wins = node.outcome == Outcome.LOSS;
      if (source.outcome == Outcome.DRAW && (wins || --source.openMoves == 0)) {
        source.outcome = wins ? Outcome.WIN : Outcome.LOSS;
        decided.add(source);
      }
    }
    node.sources.clear();
  }
}
