package grundy.web;

import grundy.engine.Engine;
import grundy.engine.GraderPool;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.formats.OwnProblem;
import grundy.view.html.ResultView;
import grundy.view.html.StressView;
import grundy.web.http.Refusal;
import grundy.web.site.Site;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;

/** Searches for a failing input as {@code grundy stress} does, with a new seed each time. */
record StressJob(Engine engine, Site site, CodeRequest code) implements RunQueue.Task {
  private static final long SEEDS = 1_000_000_000;

  /** For the template {@code web/stress}. */
  record View(ResultView result, Replay replay) {}

  static StressJob of(GraderPool graders, Site site, CodeRequest code) {
    if (!code.served().canBeStressed()) {
      throw new Refusal(
          Refusal.BAD_REQUEST,
          "Stress needs a description of the input, or a generator and a reference, in the problem's grundy.yaml.");
    }
    return new StressJob(
        graders
            .local()
            .orElseThrow(
                () ->
                    new Refusal(
                        Refusal.BAD_REQUEST,
                        "Stress is off, since this server runs no code itself.")),
        site,
        code);
  }

  @Override
  public String run(Progress progress) throws InterruptedException {
    long seed = ThreadLocalRandom.current().nextLong(SEEDS);
    Job job =
        code.job(
            GradeOptions.untilFailure(code.served().problem(), seed, false, Purpose.FEEDBACK),
            code.served().command("stress", code.sources()) + " --seed " + seed);
    Optional<OwnProblem> own = code.served().own();
    StressPlan plan = own.isPresent() ? own.get().stressPlan().orElseThrow() : StressPlan.DEFAULT;
    StressResult result = engine.stress(job, plan, progress);
    engine.prepare(job.options());
    GradeResult shown = code.viewer().withoutTheory(result.grading());
    return site.render(
        "stress", new View(StressView.of(result.with(shown)), Replay.of(shown.counterexample())));
  }
}
