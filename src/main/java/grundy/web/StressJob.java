package grundy.web;

import grundy.judge.GradeOptions;
import grundy.judge.GradeOptions.StopAfter;
import grundy.judge.GradeRequest;
import grundy.problem.Problem;
import grundy.report.ResultView;
import grundy.report.StressView;
import grundy.stress.Stress;
import grundy.stress.StressEvent;
import grundy.stress.StressPlan;
import grundy.stress.StressResult;
import grundy.submission.Submission;
import grundy.text.Words;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Searches for a failing game as {@code grundy stress} does, with a new seed each time. */
record StressJob(Bench bench, Site site, Attempt attempt) implements Trials.Job {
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
