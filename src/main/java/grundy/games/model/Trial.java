package grundy.games.model;

import grundy.problem.Game;
import java.util.List;
import java.util.function.Function;

/**
 * Games that a search can solve.
 *
 * @param positions says which: "every row of up to 4 piles of 0 to 7"
 * @param solver gives the line that a right solution prints
 */
public record Trial<G extends Game>(
    String positions, String search, List<G> games, Function<G, String> solver) {
  static final String WHOLE = "whole position";
  static final String BY_PARTS = "part by part";
  static final String RETROGRADE = "retrograde";
  static final String MINIMAX = "minimax";
}
