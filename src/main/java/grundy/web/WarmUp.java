package grundy.web;

import grundy.catalog.Catalog;
import grundy.catalog.CatalogProblem;
import grundy.course.Starter;
import grundy.json.Json;
import grundy.judge.GradeOptions;
import grundy.judge.GradeRequest;
import grundy.judge.GradeResult;
import grundy.report.HtmlReport;
import grundy.submission.SourceFile;
import grundy.submission.Submission;
import java.util.List;

/** A grading that is thrown away, so that the first real one meets a warm compiler and judge. */
final class WarmUp implements AutoCloseable {
  private final Bench bench;
  private final Thread thread = new Thread(this::rehearse, "grundy-warm-up");

  WarmUp(Bench bench) {
    this.bench = bench;
  }

  void start() {
    thread.setDaemon(true);
    // A real grading meets the same trouble, and reports it.
    thread.setUncaughtExceptionHandler((failed, cause) -> {});
    thread.start();
  }

  /** A starter is wrong, so shrinking and explaining are rehearsed too. */
  private void rehearse() {
    CatalogProblem problem = Catalog.named("nim-game");
    SourceFile source =
        new SourceFile("Solution.java", Starter.named(problem, "Solution").source());
    GradeRequest request =
        new GradeRequest(
            bench.cached().apply(problem),
            new Submission(List.of(source)),
            GradeOptions.defaults(problem),
            "");
    try {
      GradeResult result = bench.judge().grade(request, event -> {});
      bench.prepareFor(problem);
      Json.write(result);
      new HtmlReport().render(result);
    } catch (InterruptedException realWorkCame) {
      // That work does the rest of the warming.
    }
  }

  /** Gives way to real work, without waiting. */
  @Override
  public void close() {
    thread.interrupt();
  }
}
