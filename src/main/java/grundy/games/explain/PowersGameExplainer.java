package grundy.games.explain;

import grundy.games.shape.Single;
import grundy.problem.Explainer;
import grundy.problem.Explanation;
import grundy.problem.Game;
import grundy.problem.Passage;
import grundy.problem.Picture;
import grundy.problem.Playout;
import java.util.ArrayList;
import java.util.List;

/** The signing of powers, by pairing those that are equal or opposite modulo 17. */
public final class PowersGameExplainer implements Explainer {
  private static final String IDEA =
      "Modulo 17, 2^4 is -1, so the remainders repeat every 8, or every 4 if signs are ignored. Two"
          + " powers of one kind form a pair: whatever sign one gets, the other can cancel it.";
  private static final String MIRRORING =
      "As 8 divides n, every power has a partner. Second cancels each of First's moves, and the sum"
          + " ends as a multiple of 17.";
  private static final String UNPAIRED =
      "As 8 does not divide n, some powers have no partner. They are different ones of ±1, ±2, ±4"
          + " and ±8, so their sum is never a multiple of 17. First signs those, and cancels"
          + " whatever Second does in a pair. If First has to open a pair, one of the two signs"
          + " always keeps a multiple of 17 out of Second's reach.";

  @Override
  public Explanation explain(Game game) {
    int powers = (int) ((Single) game).n();
    Signing signing = new Signing(powers);
    List<List<String>> table = kinds(signing);
    boolean wins = powers % (2 * Signing.KINDS) != 0;
    Signing.Term move = signing.play();
    String verdict =
        wins
            ? "First wins: " + move.words() + "."
            : SumExplainer.everyMoveLoses(move.words(), signing.play().words());
    return new Explanation(
        wins ? "First" : "Second",
        (powers == 1 ? "One power, 2^1. " : "The powers 2^1 to 2^" + powers + ". ") + verdict,
        List.of(new Passage(IDEA, table), Passage.of(wins ? UNPAIRED : MIRRORING)),
        new Picture(Picture.Kind.POWERS, Prose.longs(powers), wins ? move.numbers() : List.of()));
  }

  @Override
  public Playout playOut(Game game) {
    Signing signing = new Signing((int) ((Single) game).n());
    Recorder recorder = new Recorder(Players.ORDINAL);
    while (!signing.isOver()) {
      Signing.Term term = signing.play();
      recorder.add(term.words(), term.numbers(), signing.sum() + " modulo 17");
    }
    return recorder.end(
        signing.sum() == 0
            ? "The sum is a multiple of 17, so Second wins."
            : "The sum is " + signing.sum() + " modulo 17, so First wins.");
  }

  private static List<List<String>> kinds(Signing signing) {
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Exponents", "Modulo 17", "Powers", "Unpaired"));
    for (int least = 1; least <= Signing.KINDS; least++) {
      int kind = least % Signing.KINDS;
      table.add(
          List.of(
              least + ", " + (least + Signing.KINDS) + ", …",
              "±" + (1 << kind),
              Integer.toString(signing.left(kind)),
              Integer.toString(signing.left(kind) % 2)));
    }
    return table;
  }
}
