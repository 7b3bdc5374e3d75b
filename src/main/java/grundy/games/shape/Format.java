package grundy.games.shape;

import grundy.problem.Game;
import java.util.List;

/** A shape of game together with one problem's bounds for it. */
public interface Format<G extends Game> {
  /** The bounds of a game's numbers, in the order that a statement lists them. */
  List<Bound> bounds();

  /** Reads one game, up to the end of its last line. */
  G read(InputReader in);
}
