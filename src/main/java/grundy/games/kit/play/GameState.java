package grundy.games.kit.play;

import grundy.io.UnusableInputException;
import java.util.List;

/**
 * One position of a game in play. It is immutable, and a move is the numbers that a person types.
 */
public interface GameState {
  /**
   * A move that was made, as a command such as "take 2 from pile 1", and what the other player then
   * faces.
   */
  record Step(String words, GameState next) {}

  /** A sentence that says how a move is typed. */
  String prompt();

  /**
   * The legal moves, or some of them where there are too many to offer. Empty once the game is
   * over.
   */
  List<List<Long>> moves();

  /**
   * Makes any legal move of a game that is not over.
   *
   * @throws UnusableInputException saying why the move is illegal
   */
  Step play(List<Long> move);

  /**
   * What perfect play brings the player to move: 1, 0 or -1 for a win, draw or loss, or their final
   * score.
   */
  long value();

  Scene scene();

  default boolean isOver() {
    return moves().isEmpty();
  }

  /** A move that keeps the value. */
  default List<Long> best() {
    long value = value();
    return moves().stream()
        .filter(move -> -play(move).next().value() == value)
        .findFirst()
        .orElseThrow();
  }

  /** The moves that a player who cannot win considers. They must not drag the game out for ever. */
  default List<List<Long>> tries() {
    return moves();
  }

  /** Whether the sign of the value says who wins. */
  default boolean hasWinner() {
    return true;
  }

  /** Why the game is over, given the names of the player to move and of the other. */
  default String ending(String mover, String other) {
    return mover + " has no move left.";
  }

  /** Refuses a move unless it keeps a rule. */
  static void require(boolean legal, String reason) {
    if (!legal) {
      throw new UnusableInputException(reason);
    }
  }
}
