package grundy.games.theory;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Solves a scored game whose play cannot repeat, by memoised minimax. */
public final class Minimax<P> {
  private final ScoredRules<P> rules;
  private final Map<P, Long> known = new HashMap<>();

  public Minimax(ScoredRules<P> rules) {
    this.rules = rules;
  }

  /** What perfect play adds to the score from here on. */
  public long score(P position) {
    Long score = known.get(position);
    if (score == null) {
      List<ScoredRules.Step<P>> steps = rules.steps(position);
      long sign = rules.maximises(position) ? 1 : -1;
      long best = steps.isEmpty() ? 0 : Long.MIN_VALUE;
      for (ScoredRules.Step<P> step : steps) {
        best = Math.max(best, sign * (step.gain() + score(step.next())));
      }
      score = sign * best;
      known.put(position, score);
    }
    return score;
  }
}
