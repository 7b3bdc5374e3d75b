package grundy.games.token;

import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.RuleModel;
import grundy.games.theory.Retrograde;
import grundy.games.theory.Retrograde.GameValue;
import grundy.games.theory.Rules;
import grundy.games.theory.WinSearch;
import java.util.List;
import java.util.stream.LongStream;

/** A move slides the token along an edge. Whoever cannot move loses, and endless play is a draw. */
final class TokenOnAGraphModel extends RuleModel {
  /** The token's vertex, and how many moves have been made. */
  private record Clocked(int vertex, int moves) {}

  TokenOnAGraphModel() {
    super(new Reach(1, 8, 60));
  }

  /** The line that a solution prints. */
  static String answer(GameValue start) {
    return switch (start) {
      case WIN -> "First";
      case LOSS -> "Second";
      case DRAW -> "Draw";
    };
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole(
            "every graph of up to 3 vertices",
            LongStream.range(0, 2 + 16 + 512).mapToObj(RandomGraphs::nth).toList()),
        whole(
            "random graphs of 4 to 12 vertices",
            SmallGames.some(2000, () -> anyGraph(draw, draw.between(4, 12)))),
        new ProofSet<>(
            "random graphs of up to 2,000 vertices",
            RETROGRADE,
            SmallGames.some(100, () -> anyGraph(draw, draw.between(13, 2000))),
            graph -> answer(outcome(graph))));
  }

  private static Graph anyGraph(Draw draw, int n) {
    GameValue start = List.of(GameValue.values()).get(draw.between(0, 2));
    return RandomGraphs.shuffled(
        draw,
        switch (draw.between(0, 3)) {
          case 0 -> RandomGraphs.staleDraw(draw, n);
          case 1 -> RandomGraphs.uniform(draw, n, draw.between(n, 2 * n));
          default -> RandomGraphs.planted(draw, n, 2 * n, 3, start, true);
        });
  }

  /**
   * The reference works backwards, so these are searched forwards, which shares nothing with it.
   */
  private static ProofSet<Graph> whole(String positions, List<Graph> graphs) {
    return new ProofSet<>(
        positions,
        WHOLE,
        graphs,
        graph -> forcesWin(graph, 0) ? "First" : forcesWin(graph, 1) ? "Second" : "Draw");
  }

  /**
   * Whether a player, 0 or 1, wins the game that they lose once it has lasted n moves. The quickest
   * forced win never returns to a vertex, so it is shorter than that.
   */
  private static boolean forcesWin(Graph graph, int player) {
    Rules<Integer> edges = graph.rules();
    Rules<Clocked> rules =
        new Rules<>() {
          @Override
          public List<Clocked> moves(Clocked at) {
            return at.moves() == graph.vertices()
                ? List.of()
                : edges.moves(at.vertex()).stream()
                    .map(to -> new Clocked(to, at.moves() + 1))
                    .toList();
          }

          @Override
          public boolean stuckWins(Clocked at) {
            return at.moves() == graph.vertices() && at.moves() % 2 != player;
          }
        };
    return new WinSearch<>(rules).wins(new Clocked(Graph.START, 0)) == (player == 0);
  }

  private static GameValue outcome(Graph graph) {
    return new Retrograde<>(graph.rules()).outcome(Graph.START);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        Chart.ofPairs(
            "Outcomes of a path of a edges to a vertex with a loop, and b more edges from there",
            0,
            upTo,
            (a, b) ->
                outcome(RandomGraphs.with(RandomGraphs.path(a + b + 1), a + 1, a + 1))
                    .name()
                    .substring(0, 1)));
  }
}
