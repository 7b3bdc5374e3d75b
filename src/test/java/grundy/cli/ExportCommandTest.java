package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Lab;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ExportCommandTest {
  @TempDir Path home;

  @Slow
  @Test
  void anExportPassesVerifyAndGivesTheSameMarks() throws IOException {
    String wrong =
        Lab.SUBMISSIONS
            .resolve("problems/nim-game/WA/SixBitsOnly.java")
            .toAbsolutePath()
            .toString();
    Needs.program("python3");

    assertThat(Invocation.run(home, "export", "nim-game", "--out", "new/nim.zip").out())
        .contains("grundy verify ./new/nim.zip")
        .containsPattern("of seed \\d{10,}\\.");

    Invocation verified = Invocation.run(home, "verify", "new/nim.zip");
    assertThat(verified.status()).isZero();
    assertThat(verified.out()).contains("validate.py accepts", "NimGame.java: AC, scores 100");
    for (String problem : List.of("nim-game", "new/nim.zip")) {
      JsonNode result =
          Invocation.run(home, "grade", problem, wrong, "--json", "--no-report").json();
      assertThat(result.get("verdict").asText() + " " + result.get("score")).isEqualTo("WA 40");
    }
  }

  @Test
  void aPassFailExportHasNoMarksAndNothingIsOverwritten() {
    assertThat(
            Invocation.run(home, "export", "game-of-stones", "--out", "p", "--pass-fail").status())
        .isZero();
    Invocation again = Invocation.run(home, "export", "nim-game", "--out", "p");

    assertThat(again.status()).isEqualTo(2);
    assertThat(again.err()).contains("p already exists");
    assertThat(home.resolve("p/problem.yaml"))
        .content()
        .contains("type: pass-fail", "Game of Stones");
    assertThat(home.resolve("p/data/secret/1-small/test_group.yaml"))
        .content()
        .doesNotContain("max_score");
    assertThat(home.resolve("p/statement/problem.en.md"))
        .content(UTF_8)
        .contains("## Limits", "{{nextsample}}")
        .doesNotContain("## Marks", "## Sample input");
  }
}
