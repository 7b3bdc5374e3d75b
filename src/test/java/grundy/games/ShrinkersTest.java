package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.Family;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class ShrinkersTest {
  private static final long SEED = 6;
  private static final int STEPS = 4;

  static List<String> problems() {
    return Catalog.problems().stream().map(Problem::id).toList();
  }

  private static Games games(String id) {
    return Catalog.find(id).games().orElseThrow();
  }

  /** Each walk goes on from a candidate, towards the smallest games, where the bounds bite. */
  @ParameterizedTest
  @MethodSource("problems")
  void everyCandidateIsValidAndSmaller(String id) {
    Games games = games(id);
    Random random = new Random(SEED);
    List<Family> families = games.families();
    int checked = 0;
    for (Size size : List.of(Size.TINY, Size.TINY, Size.SMALL, Size.SMALL, Size.LARGE, Size.MAX)) {
      String family = families.get(random.nextInt(families.size())).name();
      Game game = games.gameAt(games.generate(family, size, SEED, random.nextInt(100)), 0);
      List<Game> next = candidates(games, game);
      for (int step = 0; step < STEPS && !next.isEmpty(); step++) {
        checked += next.size();
        next = candidates(games, next.get(random.nextInt(next.size())));
      }
    }
    assertThat(checked).isGreaterThan(50);
  }

  /** All of a short game's, and the first of a long game's, which has tens of thousands. */
  private static List<Game> candidates(Games games, Game game) {
    Weight bound = Weight.of(game);
    int most = bound.count() <= 20 ? Integer.MAX_VALUE : 20_000 / bound.count();
    List<Game> found = new ArrayList<>();
    for (Game candidate : games.shrinker().smaller(game)) {
      if (found.size() == most) {
        break;
      }
      if (!Weight.of(candidate).isBelow(bound)) {
        throw new AssertionError(candidate.text() + "is no smaller than\n" + game.text());
      }
      games.validate(Bytes.of("1\n" + candidate.text()));
      found.add(candidate);
    }
    return found;
  }

  @ParameterizedTest
  @MethodSource("problems")
  void theSmallestGamesAreValidAndInOrderAndNoneIsMissing(String id) {
    Games games = games(id);
    List<Game> drawn = new ArrayList<>();
    for (Family family : games.families()) {
      for (int index = 0; index < 10; index++) {
        drawn.addAll(games.read(games.generate(family.name(), Size.TINY, SEED, index)));
      }
    }
    int met = 0;
    for (int length = 1; length <= 4; length++) {
      List<Game> listed = games.shrinker().smallest(length, 300);
      listed.forEach(game -> games.validate(Bytes.of("1\n" + game.text())));
      Set<Game> distinct = new HashSet<>(listed);
      assertThat(distinct).hasSameSizeAs(listed);
      assertThat(listed).isSortedAccordingTo(Comparator.comparing(Weight::of));
      if (!listed.isEmpty()) {
        Weight last = Weight.of(listed.get(listed.size() - 1));
        List<Game> due =
            drawn.stream()
                .filter(game -> Weight.of(game).count() == last.count())
                .filter(game -> Weight.of(game).isBelow(last))
                .toList();
        assertThat(due).allMatch(distinct::contains);
        met += due.size();
      }
    }
    assertThat(met).isPositive();
  }

  @Test
  void pilesAreDroppedAndLoweredTogetherSoThatTheNimSumStays() {
    assertThat(smaller("nim-game", "5\n9 3 5 9 6\n"))
        .contains("3\n3 5 6\n", "5\n1 3 5 1 6\n", "4\n10 5 9 6\n");
  }

  @Test
  void aTreeIsPrunedAndRelabelled() {
    assertThat(smaller("deforestation", "4\n1 4\n4 2\n1 3\n"))
        .contains("2\n1 2\n", "3\n1 3\n3 2\n", "4\n1 2\n2 3\n1 4\n");
  }

  @Test
  void aBoardIsCroppedAtEachCorner() {
    assertThat(smaller("digits-square-board", "3\n1 2 3\n4 5 6\n7 8 9\n"))
        .contains("2\n1 2\n4 5\n", "2\n2 3\n5 6\n", "2\n4 5\n7 8\n", "2\n5 6\n8 9\n");
  }

  private static List<String> smaller(String id, String game) {
    Games games = games(id);
    return candidates(games, games.gameAt(Bytes.of("1\n" + game), 0)).stream()
        .map(Game::text)
        .toList();
  }
}
