package grundy.games.token;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.kit.play.Match;
import grundy.games.theory.Retrograde;
import grundy.games.theory.Retrograde.GameValue;
import grundy.games.theory.Rules;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.TestCase;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Playout;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TokenOnAGraphMovesTest {
  private final CatalogProblem problem = Catalog.named("token-on-a-graph");
  private final Explainer explainer = problem.judged().explainer().orElseThrow();

  @Test
  void everyClaimedMoveIsAnEdgeAndNeitherPlayerLetsGo() {
    Set<String> answers = new HashSet<>();
    for (Game game : Referee.smallGames(problem)) {
      Graph graph = (Graph) game;
      Retrograde<Integer> search = new Retrograde<>(graph.rules());
      GameValue start = search.outcome(Graph.START);
      Explanation explanation = explainer.explain(graph);
      Playout playout = explainer.playOut(graph);
      answers.add(explanation.answer());

      assertThat(explanation.answer()).isEqualTo(TokenOnAGraphModel.answer(start));
      assertThat(explanation.picture().move())
          .isEqualTo(start == GameValue.WIN ? playout.turns().get(0).move() : List.of());
      assertThat(playout.ending())
          .containsIgnoringCase(
              start == GameValue.DRAW ? "a draw" : explanation.answer() + " wins");
      for (Playout.Turn turn : playout.turns()) {
        int from = turn.move().get(0).intValue();
        int to = turn.move().get(1).intValue();
        assertThat(graph.rules().moves(from)).contains(to);
        assertThat(EnumSet.of(search.outcome(from), search.outcome(to)))
            .isEqualTo(
                start == GameValue.DRAW ? Set.of(start) : Set.of(GameValue.WIN, GameValue.LOSS));
      }
    }
    assertThat(answers).containsExactlyInAnyOrder("First", "Second", "Draw");
  }

  @Test
  void aTypedGraphIsItsEdges() {
    assertThat(problem.typedGame(List.of("1", "3", "3", "1")).text()).isEqualTo("3 2\n1 3\n3 1\n");
    assertThatThrownBy(() -> problem.typedGame(List.of("1", "2", "3")))
        .hasMessageContaining("start and end of each edge");
    assertThatThrownBy(() -> problem.typedGame(List.of("1", "2001")))
        .hasMessageContaining("vertex is 2001");
  }

  /** The mistake depends on the order in which edges are tried, so each usual order is checked. */
  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6, 7, 8, 4711, -42})
  void theSmallCasesOfAnySeedCatchADrawRememberedFromTheStack(long seed) {
    Games games = problem.games();
    List<UnaryOperator<List<Integer>>> orders =
        List.of(
            moves -> moves,
            moves ->
                IntStream.range(0, moves.size())
                    .mapToObj(i -> moves.get(moves.size() - 1 - i))
                    .toList(),
            moves -> moves.stream().sorted().toList());
    TestCase graded =
        problem.judged().cases(seed).stream()
            .filter(each -> each.name().equals("stale-draw-small"))
            .findFirst()
            .orElseThrow();
    List<Game> graphs = games.read(graded.data().get().input());
    for (UnaryOperator<List<Integer>> order : orders) {
      assertThat(graphs)
          .filteredOn(
              game -> {
                Rules<Integer> rules = ((Graph) game).rules();
                return mistaken(
                        vertex -> order.apply(rules.moves(vertex)), Graph.START, new HashMap<>())
                    != new Retrograde<>(rules).outcome(Graph.START);
              })
          .hasSizeGreaterThanOrEqualTo(10);
    }
  }

  private static GameValue mistaken(
      Rules<Integer> rules, int vertex, Map<Integer, GameValue> memo) {
    if (memo.putIfAbsent(vertex, GameValue.DRAW) == null) {
      List<GameValue> next =
          rules.moves(vertex).stream().map(to -> mistaken(rules, to, memo)).toList();
      memo.put(
          vertex,
          next.contains(GameValue.LOSS)
              ? GameValue.WIN
              : next.contains(GameValue.DRAW) ? GameValue.DRAW : GameValue.LOSS);
    }
    return Objects.requireNonNull(memo.get(vertex));
  }

  @Test
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    CatalogProblem problem = Catalog.named("token-on-a-graph");
    Function<Match, Integer> token = match -> ((TokenState) match.state()).at();
    for (Game game : Referee.smallGames(problem)) {
      Graph graph = (Graph) game;
      Retrograde<Integer> search = new Retrograde<>(graph.rules());
      List<Retrograde.GameValue> worstFirst =
          List.of(Retrograde.GameValue.LOSS, Retrograde.GameValue.DRAW, Retrograde.GameValue.WIN);
      if (graph.vertices() <= 12) {
        new PlayReferee<>(
                graph.rules(),
                token,
                match -> worstFirst.indexOf(search.outcome(token.apply(match))) - 1L)
            .check(problem, game);
      }
    }
  }
}
