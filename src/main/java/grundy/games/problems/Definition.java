package grundy.games.problems;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.family.Recipe;
import grundy.games.shape.Bound;
import grundy.games.shape.Format;
import grundy.problem.Game;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import grundy.problem.Size;
import java.util.List;

/** What sets one problem apart from the others. It computes nothing until asked. */
public interface Definition<G extends Game> {
  /** The limits of a problem on whose largest input an ordinary solution needs seconds. */
  Limits HEAVY = Limits.DEFAULT.withCpuMillis(8_000);

  /** The bound of T, the number of games in an input. */
  Bound gameCount();

  /** A game's shape and bounds. */
  Format<G> format();

  MethodForm method();

  List<Recipe<G>> recipes();

  /** The words an answer can be, the first player's win first; empty for a number. */
  default List<String> outcomes() {
    return List.of("First", "Second");
  }

  default Limits limits() {
    return Limits.DEFAULT;
  }

  /** How many games a generated input holds. */
  default int gamesAt(Size size) {
    return Math.min(
        gameCount().high(),
        switch (size) {
          case TINY -> 5;
          case SMALL -> 100;
          case LARGE -> 225;
          case MAX -> Integer.MAX_VALUE;
        });
  }
}
