package grundy.cli;

import grundy.engine.stress.StressEvent;
import grundy.engine.stress.StressPlan;
import grundy.io.Words;
import java.util.function.Consumer;

/** Shows the events of a stress test on the progress line. */
record StressProgress(ProgressLine line, StressPlan plan) implements Consumer<StressEvent> {
  private static final int STEPS = 1_000;

  @Override
  public void accept(StressEvent event) {
    if (event instanceof StressEvent.Compiling) {
      line.show("Compiling…");
    } else if (event instanceof StressEvent.Searching start && start.runs() == 0) {
      line.show("Searching…");
    } else if (event instanceof StressEvent.Searching now) {
      double done =
          Math.max((double) now.runs() / plan.runs(), (double) now.millis() / plan.millis());
      String games = now.games() == 0 ? "" : ", " + Words.count(now.games(), "game");
      line.show(
          Math.round(done * STEPS), STEPS, Words.count(now.runs(), "run") + games + " passed");
    } else if (event instanceof StressEvent.Shrinking shrinking) {
      line.show(shrinking.verdict().title() + "; looking for a smaller input…");
    }
  }
}
