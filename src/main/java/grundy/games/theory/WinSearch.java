package grundy.games.theory;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Solves a game whose play cannot repeat, by memoised recursion as deep as its longest play. */
public final class WinSearch<P> {
  private final Rules<P> rules;
  private final Map<P, Boolean> known = new HashMap<>();

  public WinSearch(Rules<P> rules) {
    this.rules = rules;
  }

  /** Whether the player to move wins. */
  public boolean wins(P position) {
    Boolean wins = known.get(position);
    if (wins == null) {
      List<P> moves = rules.moves(position);
      wins = moves.isEmpty() ? rules.stuckWins(position) : anyLoses(moves);
      known.put(position, wins);
    }
    return wins;
  }

  private boolean anyLoses(List<P> positions) {
    for (P position : positions) {
      if (!wins(position)) {
        return true;
      }
    }
    return false;
  }
}
