package grundy.engine.shrink;

import grundy.engine.shrink.FailureCheck.Observation;
import grundy.problem.Game;
import java.util.List;

/** A trial with a budget. Once that is spent, nothing runs and nothing fails. */
final class RunBudget {
  private static final Observation NOT_RUN = new Observation(false, List.of(), true, 0);

  private final FailureCheck trial;
  private int left;

  RunBudget(FailureCheck trial, int cost) {
    this.trial = trial;
    this.left = cost;
  }

  boolean remain() {
    return exceed(0);
  }

  boolean exceed(int reserve) {
    return left > reserve;
  }

  Observation run(List<Game> games) throws InterruptedException {
    if (Thread.interrupted()) {
      throw new InterruptedException();
    } else if (!remain()) {
      return NOT_RUN;
    }
    Observation seen = trial.run(games);
    left -= seen.cost();
    return seen;
  }
}
