package grundy.web;

import grundy.engine.Engine;
import grundy.engine.GraderPool;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.course.Starter;
import grundy.io.Json;
import grundy.io.Threads;
import grundy.view.html.HtmlReport;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A grading that is thrown away, so that the first real one meets a warm compiler and judge. */
final class WarmUpGrading implements AutoCloseable {
  private final GraderPool graders;
  private volatile @Nullable Thread thread;

  WarmUpGrading(GraderPool graders) {
    this.graders = graders;
  }

  void start() {
    thread = Threads.startAhead(() -> graders.local().ifPresent(WarmUpGrading::gradeStarter));
  }

  /** A starter is wrong, so shrinking and explaining are warmed up too. */
  private static void gradeStarter(Engine real) {
    CatalogProblem problem = Catalog.named("nim-game");
    // The server may not have this problem, or may have it with cached cases.
    Engine engine = new Engine(real.machine(), real.compiler(), Catalog::problems);
    engine.add(problem.judged());
    SourceFile source =
        new SourceFile("Solution.java", Starter.named(problem, "Solution").source());
    Job job =
        Job.of(
            problem.judged(),
            new Submission(List.of(source)),
            GradeOptions.defaults(problem.judged()),
            "");
    try {
      GradeResult result = engine.grade(job, event -> {});
      engine.prepare(job.options());
      Json.write(result);
      new HtmlReport().render(result);
    } catch (InterruptedException realWorkCame) {
      // That work does the rest of the warming.
    }
  }

  /** Gives way to real work, without waiting. */
  @Override
  public void close() {
    Optional.ofNullable(thread).ifPresent(Thread::interrupt);
  }
}
