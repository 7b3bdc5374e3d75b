package grundy.games.nim;

import grundy.games.kit.explain.HeapMoves;
import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.problem.explanation.Passage;
import java.util.List;
import java.util.Optional;

/** Poker Nim, as Nim in which every addition is taken back. */
final class PokerNimExplainer extends SumExplainer<PokerPiles, Long> {
  @Override
  protected SumGame<Long> asSum(PokerPiles game) {
    return HeapMoves.asSum(game.sizes().longs(), HeapMoves.PILES, "chip");
  }

  /** The loser tries one addition, to show that it only delays the end. */
  @Override
  protected Optional<Move<Long>> firstTry(PartMoves<Long> parts, Position<Long> position) {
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
  public String ending(String stuck, String other) {
    return other + " has taken the last chip, and wins.";
  }

  @Override
  protected List<Passage> theory(PokerPiles game, SumGame<Long> sum) {
    return sum.theory(
        "The winner at Nim answers an addition by taking the same chips back. Additions run"
            + " out, so they only delay the end: this is Nim, for k = "
            + game.additions()
            + " as for any other, and only the moves"
            + " that take chips count below.");
  }
}
