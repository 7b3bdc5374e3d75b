package grundy.games.theory;

import java.util.List;

/** A game with a score that one player wants high and the other low. */
public interface ScoredRules<P> {
  /** A move, and what it adds to the score. */
  record Step<P>(long gain, P next) {}

  /** Empty once the game is over. */
  List<Step<P>> steps(P position);

  /** Whether the player to move wants the score high. */
  boolean maximises(P position);
}
