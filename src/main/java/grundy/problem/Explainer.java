package grundy.problem;

import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Playout;

/** Says how the games of one problem are won. It takes any game within the problem's bounds. */
public interface Explainer {
  Explanation explain(Game game);

  /** The game played to its end, with the winner at their best. */
  Playout playOut(Game game);
}
