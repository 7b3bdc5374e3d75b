package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.shrink.FailureCheck;
import grundy.engine.shrink.FailureCheck.Observation;
import grundy.engine.shrink.PlayableSearch;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Match;
import grundy.games.kit.play.Playable;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.problem.Weight;
import java.util.Comparator;
import java.util.List;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

/** The game that is offered to a program which gives one answer to everything. */
class PlayableGamesTest {
  static Stream<Arguments> constantAnswers() {
    return Catalog.all().stream()
        .flatMap(
            problem ->
                (problem.games().outcomes().isEmpty()
                        ? List.of("0", "1", "5")
                        : problem.games().outcomes())
                    .stream().map(answer -> Arguments.of(problem.id(), answer)));
  }

  @ParameterizedTest
  @MethodSource("constantAnswers")
  void leavesThePersonARealChoice(String id, String answer) throws InterruptedException {
    CatalogProblem problem = Catalog.named(id);
    Games games = problem.games();
    Predicate<Game> fails =
        game -> !games.solve(games.write(List.of(game))).text().strip().equals(answer);
    FailureCheck constant =
        input -> {
          List<Integer> wrong =
              IntStream.range(0, input.size())
                  .filter(at -> fails.test(input.get(at)))
                  .boxed()
                  .toList();
          return new Observation(!wrong.isEmpty(), wrong, true, 1);
        };
    Game smallest =
        games.families().stream()
            .flatMap(family -> games.read(games.generate(family.name(), Size.TINY, 1, 0)).stream())
            .sorted(Comparator.comparing(Weight::of))
            .filter(fails)
            .findFirst()
            .orElseThrow();

    Game offered = PlayableSearch.find(games, constant, smallest).orElseThrow();

    Challenge challenge = Challenge.of(problem, offered, answer);
    Match match = problem.play().match(offered, challenge.second());
    match.answer();
    assertThat(challenge.sentence()).contains("and try");
    assertThat(match.state().moves()).hasSizeGreaterThan(1);
  }

  @ParameterizedTest
  @ValueSource(longs = {1, 2, 3, 4, 5, 6})
  void aPowersGameThatIsDealtCanBeLost(long seed) {
    Playable<?> powers = Catalog.named("powers-game").play();

    assertThat(canBeLost(powers.match(powers.winnable(false, seed), false).state())).isTrue();
  }

  private static boolean canBeLost(GameState state) {
    return state.moves().stream()
        .map(move -> state.play(move).next())
        .anyMatch(
            next ->
                next.value() > 0 || (!next.isOver() && canBeLost(next.play(next.best()).next())));
  }
}
