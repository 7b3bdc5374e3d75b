package grundy.games.course;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.StoredCase;
import grundy.games.course.Lesson.WorkedGame;
import grundy.problem.Games;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class LessonTest {
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theExplanationIsAboutTheSampleAsItStands(CatalogProblem problem) {
    StoredCase sample = Lesson.of(problem).sample();
    Games games = problem.games();
    List<WorkedGame> worked = Lesson.of(problem).workedGames();

    assertThat(worked.stream().map(WorkedGame::game))
        .as("the games that problems/%s.md explains; rewrite it with the sample", problem.id())
        .containsExactlyElementsOf(
            games.read(sample.input()).stream()
                .map(game -> game.text().strip().replace("\n", " / "))
                .toList());
    assertThat(worked.stream().map(WorkedGame::answer))
        .containsExactlyElementsOf(games.solve(sample.input()).text().lines().toList());
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void everyTextIsWholeAndFitsAPageAndATerminal(CatalogProblem problem) {
    Lesson lesson = Lesson.of(problem);

    assertThat(lesson.hints()).hasSize(3).doesNotHaveDuplicates().allSatisfy(LessonTest::fits);
    fits(lesson.statement());
    fits(lesson.editorial());
    assertThat(lesson.editorial().markdown())
        .containsSubsequence(
            "### The idea", "### Why it is right", "### Cost", "### Usual mistakes");
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theStatementNamesTheAnswersAndKeepsTheTheoryBack(CatalogProblem problem) {
    Lesson file = Lesson.of(problem);
    assertThat(problem.games().outcomes())
        .allSatisfy(word -> assertThat(file.section("Output")).contains("`" + word + "`"));
    assertThat(Lesson.of(problem).statement().markdown())
        .contains(problem.isExtra() ? "is Grundy's own" : "HackerRank")
        .doesNotContain("XOR", "nim-sum", "mex", "Grundy number");
  }

  @Test
  void theStatementTakesBoundsLimitsAndSampleFromTheCatalog() {
    Lesson lesson = Lesson.of(Catalog.named("misere-nim"));
    assertThat(lesson.statement().markdown())
        .contains("- 1 ≤ T ≤ 100\n- 1 ≤ n ≤ 100\n- 1 ≤ size ≤ 10^9\n- 4 s of CPU time and 512 MiB")
        .contains(
            "- `small`, 40 marks: 1 ≤ n ≤ 10; 1 ≤ size ≤ 31\n- `large`, 30 marks: 1 ≤ n ≤ 50\n")
        .contains("```text\n" + lesson.sample().input().text() + "```")
        .contains("```text\n" + lesson.sample().answer().text() + "```");
  }

  @Test
  void thePrimerHasItsPicturesAndItsCredit() {
    Text primer = Primer.text();
    fits(primer);
    assertThat(primer.html().split("<svg [^>]*role=\"img\" aria-label=\"\\w", -1)).hasSize(8);
    assertThat(primer.markdown()).contains("peroon", "「Grundy数を初めて使ってみた」 (2021)");
  }

  private static void fits(Text text) {
    assertThat(text.html())
        .startsWith("<")
        .doesNotContain("<style", "style=", "<script", "<img", "{{", "**", "`", "^(");
    assertThat(text.terminal(80, false).lines().filter(line -> !line.contains("https://")))
        .isNotEmpty()
        .allSatisfy(line -> assertThat(line).hasSizeLessThanOrEqualTo(80).doesNotEndWith(" "));
  }
}
