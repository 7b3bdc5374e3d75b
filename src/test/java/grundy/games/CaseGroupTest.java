package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import grundy.problem.Verdict;
import grundy.testing.Slow;
import java.util.List;
import java.util.Locale;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

class CaseGroupTest {
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void everyCaseKeepsTheBoundsOfItsGroup(CatalogProblem problem) {
    check(problem, Problem.DEFAULT_SEED);
  }

  @Slow
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void andDoesSoForOtherSeeds(CatalogProblem problem) {
    LongStream.range(-10, 0).forEach(seed -> check(problem, seed));
  }

  /** The sample counts as small, since every group needs it. */
  private static void check(CatalogProblem problem, long seed) {
    GameSet<?> games = (GameSet<?>) problem.games();
    List<TestCase> cases = problem.judged().cases(seed);
    assertThat(cases).extracting(TestCase::group).containsOnly("sample", "small", "large", "max");
    for (TestCase each : cases) {
      CaseGroup group =
          each.isSample()
              ? CaseGroup.SMALL
              : CaseGroup.valueOf(each.group().toUpperCase(Locale.ROOT));
      if (group != CaseGroup.MAX) {
        assertThat(games.groupOf(each.data().get().input()))
            .as("%s, seed %d", each.name(), seed)
            .isLessThanOrEqualTo(group);
      }
    }
  }

  /** Otherwise a failing input of the later group would lie in the earlier one too. */
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void noTwoGroupsHaveTheSameBounds(CatalogProblem problem) {
    assertThat(Stream.of(CaseGroup.values()).map(problem::bounds)).doesNotHaveDuplicates();
  }

  @ParameterizedTest
  @CsvSource({"game-of-stones, 100", "a-chessboard-game, 225"})
  void aProblemWithFewGamesHasThemAllBeforeItsLastGroup(String id, int count) {
    Games games = Catalog.named(id).games();
    assertThat(
            Catalog.named(id).judged().cases(Problem.DEFAULT_SEED).stream()
                .filter(each -> !each.group().equals("max"))
                .flatMap(each -> games.read(each.data().get().input()).stream())
                .map(Game::text)
                .distinct())
        .hasSize(count);
  }

  @ParameterizedTest
  @CsvSource({"1/1/31/, SMALL", "1/1/32/, LARGE", "1/1/101/, MAX"})
  void anInputBelongsToTheFirstGroupWhoseBoundsItKeeps(String input, CaseGroup group) {
    GameSet<?> games = (GameSet<?>) Catalog.named("nim-game").games();
    assertThat(games.groupOf(Bytes.of(input.replace('/', '\n')))).isEqualTo(group);
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void noConstantAnswerPassesTheSmallGroup(CatalogProblem problem) {
    assertThat(problem.judged().cases(Problem.DEFAULT_SEED))
        .filteredOn(each -> each.group().equals("small"))
        .anyMatch(each -> each.data().get().answer().text().lines().distinct().count() > 1);
  }

  @ParameterizedTest
  @CsvSource({"sample, 0", "small, 0", "large, 40", "max, 70", "none, 100"})
  void aFailureCostsItsGroupAndThoseAfterIt(String failing, int score) {
    Problem problem = Catalog.find("nim-game");
    List<TestCase> cases = problem.cases(Problem.DEFAULT_SEED);
    TestCase failed =
        cases.stream().filter(each -> each.group().equals(failing)).findFirst().orElse(null);
    Scorecard card = problem.scorecard(cases);
    cases.forEach(each -> card.add(each, each.equals(failed) ? Verdict.WA : Verdict.AC, null));
    assertThat(card.total().points()).isEqualTo(score + " of 100");
  }
}
