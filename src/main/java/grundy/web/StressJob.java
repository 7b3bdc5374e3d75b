package grundy.web;

import grundy.engine.Engine;
import grundy.engine.compile.Submission;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.Job;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.problem.Problem;
import grundy.view.html.ResultView;
import grundy.view.html.StressView;
import java.util.List;
import java.util.concurrent.ThreadLocalRandom;

/** Searches for a failing game as {@code grundy stress} does, with a new seed each time. */
record StressJob(Engine engine, Site site, CodeRequest code) implements RunQueue.Task {
  private static final long SEEDS = 1_000_000_000;

  /** For the template {@code web/stress}. */
  record View(ResultView result, Replay replay) {}

  @Override
  public String run(Progress progress) throws InterruptedException {
    Problem problem = code.problem();
    long seed = ThreadLocalRandom.current().nextLong(SEEDS);
    Job job =
        Job.of(
            problem,
            new Submission(List.of(code.source())),
            GradeOptions.untilFailure(problem, seed, false, Purpose.FEEDBACK),
            "grundy stress " + problem.id() + " " + code.source().name() + " --seed " + seed);
    StressResult result = engine.stress(job, StressPlan.DEFAULT, progress);
    engine.warmUp(job.options());
    return site.render(
        "stress", new View(StressView.of(result), Replay.of(result.grading().counterexample())));
  }
}
