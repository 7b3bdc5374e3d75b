package grundy.games.model;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.family.Draw;
import grundy.games.shape.Scores;
import grundy.games.shape.Single;
import grundy.games.theory.Minimax;
import grundy.games.theory.ScoredRules;
import grundy.problem.Explainer;
import grundy.problem.Explanation;
import grundy.problem.Game;
import grundy.problem.Playout;
import grundy.problem.Size;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** Every move that an explanation claims is legal in the rule model, and wins there. */
class ClaimedMovesTest {
  private static final int GAMES_A_TRIAL = 30;
  private static final List<String> SCORED = List.of("fun-game", "tower-breakers-final-battle");

  static Stream<CatalogProblem> wonOrLost() {
    return Catalog.all().stream().filter(problem -> !SCORED.contains(problem.id()));
  }

  @ParameterizedTest
  @MethodSource("wonOrLost")
  void theWinnerNeverLetsGo(CatalogProblem problem) {
    Referee<?> referee = Referee.of(problem.id());
    List<String> answers = new ArrayList<>();
    for (Game game : smallGames(problem)) {
      answers.add(replay(referee, problem, game));
    }
    assertThat(answers).containsAll(problem.games().orElseThrow().outcomes());
  }

  private static <P> String replay(Referee<P> referee, CatalogProblem problem, Game game) {
    Explainer explainer = problem.explainer().orElseThrow();
    Explanation explanation = explainer.explain(game);
    Referee.Table<P> table = referee.deal(game, explanation.picture());
    boolean firstWins = referee.moverWins(table);
    List<Long> claimed = explanation.picture().move();
    assertThat(explanation.answer())
        .as(game.text())
        .isEqualTo(problem.games().orElseThrow().outcomes().get(firstWins ? 0 : 1));
    assertThat(firstWins && !referee.moverWins(referee.play(table, claimed)))
        .as(game.text())
        .isEqualTo(!claimed.isEmpty());

    Playout playout = explainer.playOut(game);
    if (explanation.summary().contains("reply")) {
      assertThat(explanation.summary().replace(" another ", " a "))
          .containsSubsequence(playout.turns().stream().limit(2).map(Playout.Turn::words).toList());
    }
    long moves = 0;
    for (Playout.Turn turn : playout.turns()) {
      assertThat(turn.number()).isEqualTo(moves + 1);
      for (long i = 0; i < turn.moves(); i++) {
        table = referee.play(table, turn.move());
        moves++;
        assertThat(referee.moverWins(table))
            .as(game.text())
            .isEqualTo(firstWins == (moves % 2 == 0));
      }
      if (turn.worth() != null) {
        assertThat(turn.worth() != 0).as(game.text()).isEqualTo(referee.moverWins(table));
      }
    }
    assertThat(referee.isOver(table)).as(game.text()).isTrue();
    assertThat(playout.moves()).isEqualTo(moves);
    return explanation.answer();
  }

  @Test
  void eachClaimOfAnIndexKeepsTheBestScore() {
    CatalogProblem problem = Catalog.named("fun-game");
    Explainer explainer = problem.explainer().orElseThrow();
    for (Game game : smallGames(problem)) {
      FunGameModel.Claims rules = new FunGameModel.Claims((Scores) game);
      Minimax<Integer> search = new Minimax<>(rules);
      List<Playout.Turn> turns = explainer.playOut(game).turns();
      assertThat(explainer.explain(game).picture().move())
          .isEqualTo(search.score(0) < 0 ? List.of() : turns.get(0).move());
      int claimed = 0;
      for (Playout.Turn turn : turns) {
        int next = claimed | (1 << (turn.move().get(0).intValue() - 1));
        long gain = search.score(claimed) - search.score(next);
        assertThat(rules.steps(claimed)).contains(new ScoredRules.Step<>(gain, next));
        claimed = next;
      }
      assertThat(rules.steps(claimed)).isEmpty();
    }
  }

  @Test
  void eachSplitAndEachChoiceKeepsThePrice() {
    Explainer explainer = Catalog.find("tower-breakers-final-battle").explainer().orElseThrow();
    TowerBreakersFinalBattleModel model = new TowerBreakersFinalBattleModel();
    for (Single game : Samples.singles(2, 60)) {
      List<Playout.Turn> turns = explainer.playOut(game).turns();
      assertThat(explainer.explain(game).picture().move()).isEqualTo(turns.get(0).move());
      int height = (int) game.n();
      for (int i = 0; i < turns.size(); i += 2) {
        List<Integer> row = turns.get(i).move().stream().map(Long::intValue).toList();
        assertThat(row).hasSizeGreaterThan(1).allMatch(tower -> tower > 0);
        assertThat(row.stream().mapToInt(Integer::intValue).sum()).isEqualTo(height);
        List<Long> prices = new ArrayList<>();
        for (long k = 1; k <= row.size(); k++) {
          prices.add(k * k + model.coins(row.get((int) k - 1)));
        }
        int kept = turns.get(i + 1).move().get(0).intValue() - 1;
        assertThat(prices.get(kept))
            .isEqualTo(Collections.max(prices))
            .isEqualTo(model.coins(height));
        height = row.get(kept);
      }
      assertThat(height).isEqualTo(1);
    }
  }

  /** A seeded choice among the games that can be searched whole. */
  private static List<Game> smallGames(CatalogProblem problem) {
    List<Game> chosen = new ArrayList<>();
    for (Trial<?> trial : problem.model().trials(new Draw("moves", Size.SMALL, 2, 0, 1))) {
      if (!trial.search().equals(Trial.BY_PARTS)) {
        List<Game> games = new ArrayList<>(trial.games());
        Collections.shuffle(games, new Random(2));
        chosen.addAll(games.subList(0, Math.min(GAMES_A_TRIAL, games.size())));
      }
    }
    return chosen;
  }
}
