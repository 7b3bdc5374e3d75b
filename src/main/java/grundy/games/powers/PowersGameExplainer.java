package grundy.games.powers;

import grundy.games.kit.explain.PlayoutRecorder;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.model.Players;
import grundy.games.kit.shape.Single;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import grundy.problem.explanation.Playout;
import java.util.ArrayList;
import java.util.List;

/** The play of powers, by pairing those that are equal or opposite modulo 17. */
final class PowersGameExplainer implements Explainer {
  private static final String IDEA =
      "Modulo 17, 2^4 is -1, so the remainders repeat every 8, or every 4 if signs are ignored. Two"
          + " powers of one kind form a pair: whatever sign one gets, the other can cancel it.";
  private static final String MIRRORING =
      "As 8 divides n, every power has a partner. Second cancels each of First's moves, and the sum"
          + " ends as a multiple of 17.";
  private static final String UNPAIRED =
      "As 8 does not divide n, some kinds have an odd count, and the lowest power of each has no"
          + " partner. These are different ones of ±1, ±2, ±4 and ±8, so their sum is never a"
          + " multiple of 17. When Second opens a pair, First cancels that with its partner."
          + " Otherwise First signs a power that has no partner or, if none is left, opens a pair"
          + " with the sign that keeps a multiple of 17 out of Second's reach.";

  @Override
  public Explanation explain(Game game) {
    int powers = (int) ((Single) game).n();
    PowersPlay play = new PowersPlay(powers);
    List<List<String>> table = kinds(play);
    boolean wins = play.firstWins();
    PowersPlay.Term move = play.move();
    String verdict =
        wins
            ? "First wins: " + move.words() + "."
            : SumExplainer.everyMoveLoses(move.words(), play.move().words());
    return new Explanation(
        wins ? "First" : "Second",
        (powers == 1 ? "One power, 2^1. " : "The powers 2^1 to 2^" + powers + ". ") + verdict,
        List.of(new Passage(IDEA, table), Passage.of(wins ? UNPAIRED : MIRRORING)),
        new Picture(Picture.Kind.POWERS, Prose.longs(powers), wins ? move.numbers() : List.of()));
  }

  @Override
  public Playout playOut(Game game) {
    PowersPlay play = new PowersPlay((int) ((Single) game).n());
    PlayoutRecorder recorder = new PlayoutRecorder(Players.ORDINAL);
    while (!play.isOver()) {
      PowersPlay.Term term = play.move();
      recorder.add(term.words(), term.numbers(), play.sum() + " modulo 17");
    }
    return recorder.end(
        play.sum() == 0
            ? "The sum is a multiple of 17, so Second wins."
            : "The sum is " + play.sum() + " modulo 17, so First wins.");
  }

  private static List<List<String>> kinds(PowersPlay play) {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Exponents", "Modulo 17", "Powers", "Unpaired"));
    for (int least = 1; least <= PowersPlay.KINDS; least++) {
      int kind = least % PowersPlay.KINDS;
      table.add(
          List.of(
              least + ", " + (least + PowersPlay.KINDS) + ", …",
              "±" + (1 << kind),
              Integer.toString(play.left(kind)),
              Integer.toString(play.left(kind) % 2)));
    }
    return table;
  }
}
