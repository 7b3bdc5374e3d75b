package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ProblemsCommandTest {
  @TempDir Path folder;

  @Test
  void listsEachProblemUnderItsDayWithItsTechniqueOnRequest() {
    assertThat(Invocation.run(folder, "problems").out())
        .doesNotContain(Catalog.named("nim-game").technique());
    Invocation run = Invocation.run(folder, "problems", "--techniques");

    assertThat(run.status()).isZero();
    assertThat(run.out()).containsOnlyOnce("Day 2\n");
    for (CatalogProblem problem : Catalog.all()) {
      assertThat(run.out())
          .containsSubsequence(
              problem.isExtra() ? "Extra" : "Day " + problem.day(),
              problem.id() + " ",
              problem.technique());
    }
  }

  @Test
  void listsThemAsJson() throws IOException {
    JsonNode document = Invocation.run(folder, "problems", "--json").json();

    assertThat(document.get("formatVersion").asInt()).isEqualTo(1);
    assertThat(document.findValuesAsText("id"))
        .isEqualTo(Catalog.all().stream().map(CatalogProblem::id).toList());
    assertThat(document.findValuesAsText("title")).contains("Misère Nim");
  }
}
