package grundy.games.kit.model;

import grundy.games.kit.chart.Explorer;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.problem.Game;
import java.util.List;
import java.util.function.Function;

/** A problem's rules. An instance remembers what it has searched, and serves one thread. */
public abstract class RuleModel implements Explorer {
  public static final String BY_PARTS = "part by part";
  protected static final String WHOLE = "whole position";
  protected static final String RETROGRADE = "retrograde";
  protected static final String MINIMAX = "minimax";

  /**
   * Games that a search can solve.
   *
   * @param positions says which: "every row of up to 4 piles of 0 to 7"
   * @param solver gives the line that a right solution prints
   */
  public record ProofSet<G extends Game>(
      String positions, String search, List<G> games, Function<G, String> solver) {}

  private final Reach reach;

  protected RuleModel(Reach reach) {
    this.reach = reach;
  }

  @Override
  public final Reach reach() {
    return reach;
  }

  /** The games on which a search can check the reference. */
  public abstract List<ProofSet<?>> proofSets(Draw draw);
}
