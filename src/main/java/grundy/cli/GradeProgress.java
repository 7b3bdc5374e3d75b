package grundy.cli;

import grundy.cli.console.ProgressLine;
import grundy.engine.judge.Event;
import grundy.io.Words;
import java.util.function.Consumer;

/** Shows the events of a grading or a stress test on the progress line. */
final class GradeProgress implements Consumer<Event> {
  private static final int STEPS = 1_000;

  private final ProgressLine line;
  private int total;
  private int failed;

  GradeProgress(ProgressLine line) {
    this.line = line;
  }

  @Override
  public void accept(Event event) {
    if (event instanceof Event.Compiling) {
      line.show("Compiling…");
    } else if (event instanceof Event.Running running) {
      total = running.cases().size();
      line.show(0, total, "0 of " + total + " cases");
    } else if (event instanceof Event.CaseFinished done) {
      failed += done.result().failed() ? 1 : 0;
      String failures = failed == 0 ? "" : ", " + failed + " failed";
      int finished = done.index() + 1;
      line.show(finished, total, finished + " of " + total + " cases" + failures);
    } else if (event instanceof Event.Searching now) {
      String games = now.games() == 0 ? "" : ", " + Words.count(now.games(), "game");
      line.show(
          Math.round(now.done() * STEPS),
          STEPS,
          Words.count(now.runs(), "run") + games + " passed");
    } else if (event instanceof Event.Shrinking shrinking) {
      line.show(shrinking.verdict().title() + "; looking for a smaller input…");
    }
  }
}
