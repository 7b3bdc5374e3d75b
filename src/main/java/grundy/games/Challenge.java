package grundy.games;

import grundy.problem.Game;
import grundy.problem.Games;
import java.util.List;

/**
 * The side to which a program's wrong answer promises too much, and the sentence that dares a
 * person to take it. The conclusion follows the game.
 */
public record Challenge(boolean second, String sentence, String conclusion) {

  /** A claim that is right, or no answer at all, leaves the person to move first. */
  public static Challenge of(CatalogProblem problem, Game game, String claim) {
    Games games = problem.games();
    List<String> outcomes = games.outcomes();
    String answer = games.solve(games.write(List.of(game))).text().strip();

    if (!games.isAnswer(claim) || claim.equals(answer)) {
      return new Challenge(false, "", "");
    }
    long promised = worthToFirst(outcomes, claim);
    boolean second = promised < worthToFirst(outcomes, answer);
    String side = problem.play().players().after(second ? 1 : 0);
    String says =
        outcomes.isEmpty()
            ? "the game costs " + claim
            : promised == 0 ? "neither side wins" : side + " wins";
    return new Challenge(
        second,
        "Your program says " + says + ", so take " + side + " and try.",
        "Your program printed "
            + claim
            + " for this game. With best play the answer is "
            + answer
            + ".");
  }

  /** An answer that is a number is what the first player pays. */
  private static long worthToFirst(List<String> outcomes, String answer) {
    if (outcomes.isEmpty()) {
      return -Long.parseLong(answer);
    }
    return answer.equals(outcomes.get(0)) ? 1 : answer.equals(outcomes.get(1)) ? -1 : 0;
  }
}
