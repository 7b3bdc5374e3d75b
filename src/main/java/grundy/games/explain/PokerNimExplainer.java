package grundy.games.explain;

import grundy.games.shape.PokerPiles;
import grundy.problem.Passage;
import java.util.List;
import java.util.Optional;

/** Poker Nim, as Nim in which every addition is taken back. */
public final class PokerNimExplainer extends SumExplainer<PokerPiles, Long> {
  public PokerNimExplainer() {
    super(PokerPiles.class, Players.ORDINAL);
  }

  @Override
  Setup<Long> setUp(PokerPiles game) {
    return NimGameExplainer.piles(game.sizes(), "chip");
  }

  /** The loser tries one addition, to show that it only delays the end. */
  @Override
  Optional<Move<Long>> firstTry(Parts<Long> parts, Position<Long> position) {
    return position.counts().keySet().stream()
        .filter(size -> size > 0)
        .findFirst()
        .map(
            size ->
                new Move<>(
                    size,
                    List.of(size + 1),
                    1,
                    "add 1 to a pile of " + size + ", making " + (size + 1),
                    List.of(size, size + 1)));
  }

  @Override
  String ending(String stuck, String other) {
    return other + " has taken the last chip, and wins.";
  }

  @Override
  List<Passage> theory(PokerPiles game, Setup<Long> setup) {
    return SumTheory.of(setup)
        .after(
            "The winner at Nim answers an addition by taking the same chips back. Additions run"
                + " out, so they only delay the end: this is Nim, for k = "
                + game.additions()
                + " as for any other, and only the moves"
                + " that take chips count below.");
  }
}
