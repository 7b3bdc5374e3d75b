package grundy.web;

import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeRequest;
import grundy.engine.stress.Stress;
import grundy.engine.stress.StressEvent;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.view.html.ResultView;
import grundy.view.html.StressView;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Searches for a failing game as {@code grundy stress} does, with a new seed each time. */
record StressJob(Bench bench, Site site, CodeRequest attempt) implements RunQueue.Job {
  private static final long SEEDS = 1_000_000_000;

  /** For the template {@code web/stress}. */
  record View(ResultView result, Replay replay) {}

  @Override
  public String run(Progress progress) throws InterruptedException {
    Problem problem = attempt.problem();
    long seed = ThreadLocalRandom.current().nextLong(SEEDS);
    int jobs = GradeOptions.defaultJobs();
    GradeRequest request =
        new GradeRequest(
            problem,
            new Submission(List.of(attempt.source())),
            new GradeOptions(
                seed, problem.limits(), StopAfter.FAILURE, false, jobs, true, null, null),
            "grundy stress " + problem.id() + " " + attempt.source().name() + " --seed " + seed);
    StressResult result =
        new Stress(bench.machine(), bench.compiler())
            .run(request, StressPlan.DEFAULT, event -> show(event, progress));
    bench.prepareFor(problem);
    return site.render(
        "stress", new View(StressView.of(result), Replay.of(result.counterexample())));
  }

  private static void show(StressEvent event, Progress progress) {
    if (event instanceof StressEvent.Compiling) {
      progress.say("Compiling", "");
    } else if (event instanceof StressEvent.Searching now) {
      progress.say(
          "Searching",
          Words.count(now.games(), "game") + " passed in " + Words.count(now.runs(), "run"),
          (int) Math.min(100, 100 * now.millis() / StressPlan.DEFAULT.millis()));
    } else if (event instanceof StressEvent.Shrinking shrinking) {
      progress.sayShrinking(shrinking.verdict());
    }
  }
}
