package grundy.problem.explanation;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A game played to its end.
 *
 * @param turns in order; a jump in their numbers shows where a very long game is abridged
 * @param moves how many moves the whole game has
 * @param ending why the game is over, and who has won
 */
public record Playout(List<Turn> turns, long moves, String ending) {
  /**
   * One move, or a run of equal ones.
   *
   * @param number the place of its first move in the game, from 1
   * @param move as in a {@link Picture}
   * @param moves 1, or the even number of times that the players take turns to make this move
   * @param leaves what is left in play, or the score so far, in a few words
   * @param worth the Grundy number of what is left, in a game that those decide
   */
  public record Turn(
      long number,
      String player,
      String words,
      List<Long> move,
      long moves,
      String leaves,
      @Nullable Long worth) {}
}
