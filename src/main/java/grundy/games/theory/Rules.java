package grundy.games.theory;

import java.util.List;

/** A game that one of two players wins, given by its moves. Positions are equal by content. */
@FunctionalInterface
public interface Rules<P> {
  /** The positions that one move can leave for the other player. */
  List<P> moves(P position);

  /** Whether a player who has no move here has won. */
  default boolean stuckWins(P position) {
    return false;
  }
}
