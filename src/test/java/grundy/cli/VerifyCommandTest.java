package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class VerifyCommandTest {
  @TempDir Path folder;

  @Test
  void aSoundProblemGetsARowOfFigures() {
    Invocation run = Invocation.run(folder, "verify", "Game of Stones");
    assertThat(run.out())
        .containsPattern("problem +cases +answers +rules +outcomes +time\n")
        .containsPattern("game-of-stones +\\d+ +\\d+ +[\\d,]+ games +\\d+:\\d+ +\\d")
        .endsWith("1 problem verified.\n");

    assertThat(run.status()).isZero();
  }

  /** The reference's time is left out, since it depends on the machine's load. */
  @Slow
  @Test
  void theWholeSetIsSound() throws IOException {
    JsonNode problems = Invocation.run(folder, "verify", "--json").json().get("problems");
    assertThat(problems).hasSameSizeAs(Catalog.all());
    for (JsonNode problem : problems) {
      assertThat(problem.get("checks")).hasSize(5);
      for (JsonNode check : problem.get("checks")) {
        assertThat(check.get("faults"))
            .as(problem.get("problem").asText())
            .allMatch(fault -> fault.asText().contains("over a quarter of the limit"));
      }
    }
  }

  @Test
  void damagedFilesFailAndAreNamed() throws Exception {
    Path overlay = folder.resolve("overlay");
    Path cases = Files.createDirectories(overlay.resolve("testcases/game-of-stones"));
    Files.writeString(cases.resolve("smallest.ans"), "First\n");
    Files.writeString(cases.resolve("largest.in"), "1\n101\n");
    Invocation run = OwnJvm.run(folder, List.of(overlay), List.of(), "verify", "game-of-stones");
    assertThat(run.out())
        .containsPattern("game-of-stones +FAILED +FAILED")
        .contains("testcases/game-of-stones/smallest.ans differs from the reference's answer")
        .contains("testcases/game-of-stones/largest.in, line 2: n is 101")
        .endsWith("1 of 1 problem failed.\n");
    assertThat(run.status()).isEqualTo(1);
  }

  @Test
  void anUnknownProblemIsAWrongCall() {
    Invocation run = Invocation.run(folder, "verify", "nim-gam");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("nim-game");
  }
}
