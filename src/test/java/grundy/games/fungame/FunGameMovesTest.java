package grundy.games.fungame;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.PlayReferee;
import grundy.games.Referee;
import grundy.games.kit.play.Match;
import grundy.games.theory.Minimax;
import grundy.games.theory.ScoredRules;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Playout;
import java.util.List;
import java.util.function.Function;
import java.util.function.ToLongFunction;
import org.junit.jupiter.api.Test;

class FunGameMovesTest {
  @Test
  void eachClaimOfAnIndexKeepsTheBestScore() {
    CatalogProblem problem = Catalog.named("fun-game");
    Explainer explainer = problem.judged().explainer().orElseThrow();
    for (Game game : Referee.smallGames(problem)) {
      FunGameModel.FunRules rules = new FunGameModel.FunRules((Scores) game);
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
  void theOpponentPlaysLegallyAndNeverLetsAWinGo() {
    CatalogProblem problem = Catalog.named("fun-game");
    for (Game game : Referee.smallGames(problem)) {
      Scores scores = (Scores) game;
      FunGameModel.FunRules rules = new FunGameModel.FunRules(scores);
      Minimax<Integer> search = new Minimax<>(rules);
      Function<Match, Integer> claimed =
          match -> match.turns().stream().mapToInt(turn -> 1 << (turn.move().get(0) - 1)).sum();
      ToLongFunction<Match> value =
          match -> {
            long lead = search.score(claimed.apply(match));
            for (Match.Turn turn : match.turns()) {
              int index = turn.move().get(0).intValue() - 1;
              lead +=
                  turn.number() % 2 == 1 ? scores.first().get(index) : -scores.second().get(index);
            }
            return match.turns().size() % 2 == 0 ? lead : -lead;
          };
      new PlayReferee<>(
              at -> rules.steps(at).stream().map(ScoredRules.Step::next).toList(), claimed, value)
          .check(problem, game);
    }
  }
}
