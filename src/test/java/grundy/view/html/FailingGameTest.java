package grundy.view.html;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.Counterexample;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.problem.Game;
import grundy.problem.Verdict;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;

class FailingGameTest {
  private final Templates templates = new Templates();

  private String render(String id, List<String> numbers) {
    CatalogProblem problem = Catalog.named(id);
    List<Game> games = List.of(problem.typedGame(numbers));
    String input = problem.games().write(games).text();
    Counterexample example =
        new Counterexample(input, "First\n", "Second\n", "a test")
            .explainedBy(problem.judged().explainer().orElseThrow(), games, null);
    return templates.render("report/game", FailingGame.of(example, Verdict.WA));
  }

  @Test
  void showsTheMoveAndFoldsTheTheoryAway() {
    String[] parts =
        render("nim-game", List.of("3", "4", "5")).split("<details class=\"theory\">", -1);

    assertThat(parts).hasSize(2);
    assertThat(parts[0])
        .contains("take 2 from a pile of 3", "<svg class=\"drawing\"")
        .doesNotContain("XOR", "Grundy", "mex");
    assertThat(parts[1]).contains("<td>XOR of all</td>", "<td>010</td>");
  }

  @Test
  void theLargestDrawingLeavesTheReportSmall() {
    assertThat(render("digits-square-board", Collections.nCopies(900, "4")))
        .contains("class=\"slice\"")
        .doesNotContain("style=")
        .hasSizeLessThan(100_000);
  }
}
