package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Match;
import grundy.games.kit.play.Scene;
import grundy.games.theory.Rules;
import grundy.games.theory.WinSearch;
import grundy.problem.Game;
import java.util.List;
import java.util.Random;
import java.util.function.Function;
import java.util.function.ToLongFunction;

/**
 * Plays random moves against the opponent, and follows the game in a rule model.
 *
 * @param position the model's position for a match as it stands
 * @param value what a search of the model brings the player to move
 */
public record PlayReferee<P>(
    Rules<P> rules, Function<Match, P> position, ToLongFunction<Match> value) {
  /** For a game that is won or lost. */
  public static <P> PlayReferee<P> of(Rules<P> rules, Function<Scene, P> position) {
    WinSearch<P> search = new WinSearch<>(rules);
    Function<Match, P> ofMatch = match -> position.apply(match.state().scene());
    return new PlayReferee<>(rules, ofMatch, match -> search.wins(ofMatch.apply(match)) ? 1 : -1);
  }

  public static List<Integer> ints(List<Long> numbers) {
    return numbers.stream().map(Math::toIntExact).toList();
  }

  public void check(CatalogProblem problem) {
    Referee.smallGames(problem).forEach(game -> check(problem, game));
  }

  /**
   * From both sides: every move is legal, every value is the model's, and the opponent keeps its
   * value.
   */
  public void check(CatalogProblem problem, Game game) {
    Random random = new Random(game.text().hashCode());
    for (int side = 0; side < 2; side++) {
      Match match = problem.play().match(game, side == 1);
      assertThat(match.state().value()).as(game.text()).isEqualTo(value.applyAsLong(match));
      while (!match.isOver()) {
        GameState before = match.state();
        P from = position.apply(match);
        boolean yours = match.turns().size() % 2 == side;
        boolean hinted = yours && random.nextBoolean();
        if (yours) {
          match.play(
              hinted
                  ? match.hint().move()
                  : before.moves().get(random.nextInt(before.moves().size())));
        } else {
          match.answer();
        }
        String story = game.text() + match.turns().stream().map(Match.Turn::sentence).toList();
        assertThat(rules.moves(from)).as(story).contains(position.apply(match));
        assertThat(match.state().value()).as(story).isEqualTo(value.applyAsLong(match));
        if (hinted || !yours) {
          assertThat(-match.state().value()).as(story).isEqualTo(before.value());
        }
      }
      if (!match.ending().contains("back on")) {
        assertThat(rules.moves(position.apply(match))).as(game.text()).isEmpty();
      }
    }
  }
}
