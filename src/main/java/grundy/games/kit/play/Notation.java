package grundy.games.kit.play;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.Position;
import java.util.List;

/** How the moves of a sum of parts are typed, and its positions shown. */
public interface Notation<P> {
  /** As {@link GameState#prompt}. */
  String prompt();

  /** The numbers that a person types for a move. */
  default List<Long> numbers(Move<P> move) {
    return move.numbers();
  }

  /**
   * The move that some numbers stand for.
   *
   * @throws UnusableInputException saying why there is none
   */
  Move<P> read(Position<P> position, List<Long> numbers);

  /** The position, with this as the scene's theory. */
  Scene scene(Position<P> position, String theory);
}
