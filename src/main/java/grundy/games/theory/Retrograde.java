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
  public enum GameValue {
    WIN,
    LOSS,
    /** Neither player can force an end without losing. */
    DRAW
  }

  private static final class Vertex {
    final List<Vertex> sources = new ArrayList<>();
    GameValue outcome = GameValue.DRAW;
    int openMoves;
  }

  private final Rules<P> rules;
  private final Map<P, Vertex> nodes = new HashMap<>();
  private final Deque<P> unexplored = new ArrayDeque<>();

  /** Decided nodes whose outcome has not been passed back to their sources yet. */
  private final Deque<Vertex> decided = new ArrayDeque<>();

  public Retrograde(Rules<P> rules) {
    this.rules = rules;
  }

  public GameValue outcome(P start) {
    Vertex root = nodeOf(start);
    while (!unexplored.isEmpty()) {
      explore(unexplored.remove());
    }
    while (!decided.isEmpty()) {
      updateSources(decided.remove());
    }
    return root.outcome;
  }

  private Vertex nodeOf(P position) {
    Vertex node = nodes.get(position);
    if (node == null) {
      node = new Vertex();
      nodes.put(position, node);
      unexplored.add(position);
    }
    return node;
  }

  private void explore(P position) {
    Vertex node = nodeOf(position);
    List<P> moves = rules.moves(position);
    node.openMoves = moves.size();
    if (moves.isEmpty()) {
      node.outcome = rules.stuckWins(position) ? GameValue.WIN : GameValue.LOSS;
      decided.add(node);
    }
    for (P move : moves) {
      Vertex next = nodeOf(move);
      if (next.outcome != GameValue.DRAW && next.sources.isEmpty()) {
        decided.add(next);
      }
      next.sources.add(node);
    }
  }

  private void updateSources(Vertex node) {
    for (Vertex source : node.sources) {
      boolean wins = node.outcome == GameValue.LOSS;
      if (source.outcome == GameValue.DRAW && (wins || --source.openMoves == 0)) {
        source.outcome = wins ? GameValue.WIN : GameValue.LOSS;
        decided.add(source);
      }
    }
    node.sources.clear();
  }
}
