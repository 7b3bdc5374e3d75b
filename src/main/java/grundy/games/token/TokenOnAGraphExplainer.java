package grundy.games.token;

import grundy.games.kit.explain.PlayoutRecorder;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.model.Players;
import grundy.games.theory.Retrograde.GameValue;
import grundy.io.Words;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Playout;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Set;

/** The graph, from its dead ends backwards. */
final class TokenOnAGraphExplainer implements Explainer {
  private static final int MAX_ROWS = 12;
  private static final String IDEA =
      "Work backwards from the dead ends, where the player to move has lost. A vertex is won once one of its edges leads to a lost vertex, and lost once all of them lead to won ones. What is never marked is a draw.";

  @Override
  public Explanation explain(Game game) {
    Graph graph = (Graph) game;
    Outcomes outcomes = new Outcomes(graph);
    GameValue start = outcomes.of(Graph.START);
    String position =
        "A graph of "
            + (graph.vertices() == 1 ? "one vertex" : Words.number(graph.vertices()) + " vertices")
            + " and "
            + Prose.count(graph.ends().size() / 2, "edge")
            + ", with the token on 1. ";
    List<Long> move =
        start == GameValue.WIN
            ? Prose.longs(Graph.START, outcomes.best(Graph.START).orElseThrow())
            : List.of();
    return new Explanation(
        TokenOnAGraphModel.answer(start),
        position + verdict(outcomes),
        List.of(new Passage(IDEA, table(graph, outcomes)), Passage.of(conclusion(start))),
        graph.picture(Graph.START, move));
  }

  private static String verdict(Outcomes outcomes) {
    Integer to = outcomes.best(Graph.START).orElse(null);
    if (to == null) {
      return "First has no move, and so loses.";
    }
    String move = words(Graph.START, to);
    return switch (outcomes.of(Graph.START)) {
      case WIN -> "First wins: " + move + ".";
      case LOSS -> SumExplainer.everyMoveLoses(move, words(to, outcomes.best(to).orElseThrow()));
      case DRAW -> "Neither player can force a win. First holds the draw: " + move + ".";
    };
  }

  /** The vertices nearest the token, in the order in which they are marked. */
  private static List<List<String>> table(Graph graph, Outcomes outcomes) {
    List<Integer> reachable = graph.reachable();
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Vertex", "Outcome", "Moves left", "Because"));
    if (reachable.size() > MAX_ROWS) {
      table.add(
          List.of(
              "…",
              "",
              "",
              Words.number(reachable.size() - MAX_ROWS) + " more, further from the token"));
    }
    reachable.stream()
        .limit(MAX_ROWS)
        .sorted(Comparator.comparingInt(outcomes::length))
        .forEach(vertex -> table.add(row(outcomes, vertex)));
    return table;
  }

  private static List<String> row(Outcomes outcomes, int vertex) {
    String name = Integer.toString(vertex);
    String length = Integer.toString(outcomes.length(vertex));
    Integer to = outcomes.best(vertex).orElse(null);
    if (to == null) {
      return List.of(name, "lost", length, "no edge leaves it");
    }
    int others = outcomes.moves(vertex).size() - 1;
    return switch (outcomes.of(vertex)) {
      case WIN -> List.of(name, "won", length, "it leads to " + to + ", which is lost");
      case LOSS ->
          List.of(
              name,
              "lost",
              length,
              others == 0
                  ? "it leads only to " + to + ", which is won"
                  : "it leads to " + to + " and " + others + " more, all won");
      case DRAW ->
          List.of(name, "draw", "endless", "it leads to " + to + ", a draw, and to nothing lost");
    };
  }

  private static String conclusion(GameValue start) {
    return switch (start) {
      case WIN ->
          "Vertex 1 is won. First always moves to a lost vertex that was marked earlier, so the game ends, with Second at a dead end.";
      case LOSS ->
          "Vertex 1 is lost. Any move leads to a won vertex, and from there Second returns to a lost one that was marked earlier, until First is at a dead end.";
      case DRAW ->
          "Vertex 1 is never marked. From such a vertex no edge leads to a lost one, and some edge leads to another that is never marked. Both players keep to those for ever.";
    };
  }

  /** A draw is played until the token returns to a vertex with the same player to move. */
  @Override
  public Playout playOut(Game game) {
    Outcomes outcomes = new Outcomes((Graph) game);
    PlayoutRecorder recorder = new PlayoutRecorder(Players.ORDINAL);
    Set<List<Integer>> seen = new HashSet<>();
    int at = Graph.START;
    for (int moves = 0; seen.add(List.of(at, moves % 2)); moves++) {
      Integer to = outcomes.best(at).orElse(null);
      if (to == null) {
        return recorder.end(
            Players.ORDINAL.after(moves)
                + " has no move left, so "
                + Players.ORDINAL.after(moves + 1L)
                + " wins.");
      }
      recorder.add(words(at, to), Prose.longs(at, to), "token on " + to);
      at = to;
    }
    return recorder.end(
        "The token is back on " + at + " with the same player to move, so the game is a draw.");
  }

  static String words(int from, int to) {
    return "slide the token from " + from + " to " + to;
  }
}
