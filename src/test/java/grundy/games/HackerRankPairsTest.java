package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.Games;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Assumptions;
import org.junit.jupiter.api.condition.EnabledIfSystemProperty;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

@EnabledIfSystemProperty(
    named = "hackerrank",
    matches = ".+",
    disabledReason =
        "-Dhackerrank=DIR names a folder of HackerRank's pairs, as ID/NAME.in and .ans")
class HackerRankPairsTest {
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theReferenceGivesHackerRanksAnswers(CatalogProblem problem) throws IOException {
    Assumptions.assumeFalse(problem.isExtra());
    Games games = problem.games();
    try (Stream<Path> files = Files.list(Path.of(System.getProperty("hackerrank"), problem.id()))) {
      assertThat(files.filter(file -> file.toString().endsWith(".in")))
          .isNotEmpty()
          .allSatisfy(
              input -> {
                Path answer = Path.of(input.toString().replaceFirst("\\.in$", ".ans"));
                Bytes exact = games.write(games.read(Bytes.of(input)));
                assertThat(games.solve(exact).text().lines())
                    .containsExactlyElementsOf(Files.readString(answer).strip().lines().toList());
              });
    }
  }
}
