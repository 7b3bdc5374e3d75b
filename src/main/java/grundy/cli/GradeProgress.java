package grundy.cli;

import grundy.engine.judge.Event;
import java.util.function.Consumer;

/** Shows the events of a grading on the progress line. */
final class GradeProgress implements Consumer<Event> {
  private final ProgressLine line;
  private int total;
  private int finished;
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
      finished++;
      line.show(finished, total, finished + " of " + total + " cases" + failures);
    } else if (event instanceof Event.Investigating) {
      line.show("Looking for the smallest failing game…");
    }
  }
}
