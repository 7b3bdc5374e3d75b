package grundy.games;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatNoException;

import grundy.io.Bytes;
import grundy.problem.Family;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.testing.Slow;
import java.io.IOException;
import java.io.InputStream;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.util.HexFormat;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class FamiliesTest {
  /** The file pins released problems, so that a seed names the same bytes on every JDK. */
  @Slow
  @ParameterizedTest
  @CsvFileSource(resources = "family-digests.csv")
  void everyFamilyGivesTheBytesItAlwaysGave(String id, String digest)
      throws IOException, NoSuchAlgorithmException {
    Games games = games(id);
    MessageDigest sha = MessageDigest.getInstance("SHA-256");
    for (Family family : games.families()) {
      for (Size size : Size.values()) {
        // A prefix of the largest input stands for the whole, which can be 10 MB.
        try (InputStream in = games.generate(family.name(), size, -42, 1).open()) {
          sha.update(size == MAX ? in.readNBytes(4096) : in.readAllBytes());
        }
      }
    }
    assertThat(HexFormat.of().formatHex(sha.digest(), 0, 8)).as(id).isEqualTo(digest);
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void everyFamilyIsValid(CatalogProblem problem) {
    Games games = games(problem.id());
    for (Family family : games.families()) {
      for (Size size : List.of(TINY, SMALL, LARGE)) {
        Bytes input = games.generate(family.name(), size, -42, 1);
        assertThatNoException().as(family.name()).isThrownBy(() -> games.validate(input));
      }
    }
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void anySeedGivesValidGames(CatalogProblem problem) {
    Games games = games(problem.id());
    for (long seed = 0; seed < 20; seed++) {
      for (Family family : games.families()) {
        assertThat(games.read(games.generate(family.name(), TINY, seed, (int) seed))).hasSize(5);
      }
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "nim-game",
        "nimble-game",
        "poker-nim",
        "tower-breakers-revisited",
        "tower-breakers-again",
        "chessboard-game-again",
        "deforestation"
      })
  void aZeroSumIsAlwaysTheSecondPlayers(String id) {
    Games games = games(id);
    for (Size size : List.of(TINY, SMALL, LARGE)) {
      assertThat(answers(games, "zero-sum", size)).containsOnly(games.outcomes().get(1));
    }
  }

  @Test
  void aPhotoFinishGoesEachWayInTurn() {
    assertThat(answers(games("fun-game"), "photo-finish", MAX))
        .startsWith("Second", "Tie", "First", "Second", "Tie", "First");
  }

  @Test
  void thresholdsStraddleEachStepOfThePrice() {
    assertThat(answers(games("tower-breakers-final-battle"), "thresholds", MAX))
        .startsWith("120", "120", "121", "119", "119", "120");
  }

  @Test
  void aSiftedFamilyIsMostlySecondPlayerWins() {
    assertThat(answers(games("digits-square-board"), "random", LARGE))
        .filteredOn("Second"::equals)
        .hasSizeBetween(6, 9);
  }

  private static List<String> answers(Games games, String family, Size size) {
    return games.solve(games.generate(family, size, 5, 0)).text().lines().toList();
  }

  private static Games games(String id) {
    return Catalog.named(id).games();
  }
}
