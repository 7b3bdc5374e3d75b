package grundy.view.html;

import grundy.engine.compile.SourceFile;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Transcript;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.List;

/** Renders a result as one self-contained page without scripts. Safe for use by many threads. */
public final class HtmlReport {
  private final Templates templates = new Templates();

  private record Page(String summary, String stylesheet, ResultView result) {}

  public String render(GradeResult result) {
    return render(result, ResultView.of(result));
  }

  /** With a view that the caller made, such as one with other headline figures. */
  public String render(GradeResult result, ResultView view) {
    ReportSummary summary =
        new ReportSummary(result.headline(), view.title(), view.files(), result.gradedAt());
    return templates.render(
        "report/page", new Page(summary.encode(), Templates.resultStylesheet(), view));
  }

  /**
   * Compiles the templates and loads their classes by rendering parts that are thrown away. Call it
   * on a spare thread, and the first real page is quick.
   */
  public void warmUp() {
    Transcript transcript = new Transcript("1", 1, List.of("1"), List.of("1"), false, "");
    CaseResult run = new CaseResult("", Verdict.AC, 1, 1, 1, false, true, "", transcript);
    templates.render("report/cases", CaseTable.of(List.of(run), Limits.DEFAULT, false));
    templates.render("report/sources", SourceView.of(List.of(new SourceFile("", "1")), List.of()));
    templates.compile("report/page");
  }

  Templates templates() {
    return templates;
  }
}
