package grundy.view.html;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.CaseResult;
import grundy.problem.Verdict;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class HtmlReportTest {
  private final HtmlReport report = new HtmlReport();

  private record Unrelated(String tone) {}

  @Test
  void tellsTheStoryInOrder() {
    report.warmUp();
    assertThat(report.render(Results.typical(Verdict.WA)))
        .containsSubsequence(
            "<h1>",
            "Wrong answer",
            "Expected Second, but it printed First.",
            "The failing input",
            "<samp>1\n1\n1</samp>",
            "<mark>Second</mark>",
            "<mark>First</mark>",
            "The package line was ignored.",
            "31 ms<sup>*</sup>",
            "not measured",
            "<rect width=\"24%\"",
            "public class Mine",
            "grundy grade misere-nim Mine.java")
        .doesNotContain("/home/someone", "<script", " style=");
  }

  @Test
  void aNameThatResolvesToNothingIsAnError() {
    assertThatThrownBy(() -> new Templates().render("report/badge", new Unrelated("good")))
        .hasStackTraceContaining("Unrelated gives no title");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"<", "\"", "\u001b", "😀", "a"})
  void staysUnderOneMegabyte(String letter) {
    String page = report.render(Results.filledWith(letter.repeat(80_000), 1_000));
    assertThat(page.getBytes(UTF_8).length).isLessThan(1_000_000);
    assertThat(page.contains("more cases left out") && page.contains("lines left out")).isTrue();
  }

  @Test
  void manyShortThingsStayUnderOneMegabyteToo() {
    String page = report.render(Results.filledWith("<", 3_000));
    assertThat(page.getBytes(UTF_8).length).isLessThan(1_000_000);
  }

  @Test
  void keepsTheLineAndColumnOfAnErrorInAHugeSource() {
    String text = "\n".repeat(500_000) + "<".repeat(500_000) + " culprit;\n";
    String page =
        report.render(
            Results.of(
                List.of(),
                List.of(new SourceMessage("B.java", 500_001, 500_002, "here")),
                List.of(
                    new SourceFile("A.java", "<".repeat(1 << 20)),
                    new SourceFile("B.java", text))));
    assertThat(page.length()).isLessThan(400_000);
    assertThat(page)
        .contains(
            "href=\"#source-2-line-500001\"",
            "id=\"source-2-line-500001\"",
            "<mark>culprit</mark>");
  }

  @Test
  void keepsTheFailureAmongThousandsOfCases() {
    CaseResult passed = new CaseResult("fine", Verdict.AC, 1, 1, 600_000, false, false, "", null);
    List<CaseResult> cases = new ArrayList<>(Collections.nCopies(5_000, passed));
    cases.add(new CaseResult("the-last", Verdict.RE, 1, 1, 1, false, false, "boom", null));
    assertThat(report.render(Results.of(cases, List.of(), List.of())))
        .contains("the-last", "586 MiB", "<rect width=\"100%\"")
        .doesNotContain("gauge exceeded");
  }
}
