package grundy.games.nim;

import grundy.games.kit.explain.HeapMoves;
import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.games.kit.shape.Piles;
import grundy.problem.explanation.Passage;
import java.util.List;
import java.util.Optional;

/** Misère Nim: Nim until at most one pile has more than a stone, and a count of piles after. */
final class MisereNimExplainer extends SumExplainer<Piles, Long> {
  private static final String IDEA =
      "Once no pile has more than one stone, each move takes a pile, and whoever faces an odd"
          + " number of them takes the last.";

  @Override
  protected SumGame<Long> asSum(Piles game) {
    return HeapMoves.asSum(game.sizes().longs(), HeapMoves.PILES, "stone");
  }

  @Override
  public boolean isNormalPlay() {
    return false;
  }

  @Override
  public boolean isLost(PartMoves<Long> parts, Position<Long> position) {
    return countLarge(position) == 0 ? position.count(1L) % 2 == 1 : super.isLost(parts, position);
  }

  @Override
  public Optional<Move<Long>> winningMove(PartMoves<Long> parts, Position<Long> position) {
    if (countLarge(position) > 1) {
      return super.winningMove(parts, position);
    }
    long largest = position.counts().keySet().stream().max(Long::compare).orElseThrow();
    if (largest == 0 || isLost(parts, position)) {
      return Optional.empty();
    }
    return Optional.of(parts.moveTo(largest, largest == 1 ? 0 : 1 - position.count(1L) % 2));
  }

  @Override
  protected String whyLost(PartMoves<Long> parts, Position<Long> position) {
    if (countLarge(position) > 0) {
      return super.whyLost(parts, position);
    }
    return position.size() == 1
        ? "The only move takes the last stone, and so loses."
        : "Each move must take one whole pile, so the last stone falls to First, who loses.";
  }

  @Override
  public String ending(String stuck, String other) {
    return other + " has taken the last stone, so " + stuck + " wins.";
  }

  @Override
  protected List<Passage> theory(Piles game, SumGame<Long> sum) {
    Position<Long> position = sum.position();
    long large = countLarge(position);
    String singles = Prose.count(position.count(1L), "single stone");
    if (large == 0) {
      String outcome = isLost(sum.parts(), position) ? "loses" : "wins";
      return List.of(
          Passage.of(IDEA),
          Passage.of(
              ("With " + singles + " the player to move " + outcome + ". ")
                  + "This is the one kind of position in which Nim has the other winner."));
    }
    if (large == 1) {
      return List.of(
          Passage.of(IDEA),
          Passage.of(
              ("Here one larger pile stands beside " + singles + ". The player to move takes all")
                  + " of it or all but one stone, whichever leaves an odd number of piles: here "
                  + (position.count(1L) | 1)
                  + "."));
    }
    return List.of(
        Passage.of(
            IDEA
                + " The winner at plain Nim is the one who gets to lower the last larger pile, and"
                + " can then leave an odd number. So with two or more larger piles, play Nim."),
        sum.working(),
        Passage.of(
            isLost(sum.parts(), position)
                ? "The XOR is 0. Every move changes it, and the opponent restores it until one"
                    + " larger pile is left, so the player to move loses."
                : "The XOR is not 0. The winning move makes it 0, and so does each later one until"
                    + " one larger pile is left."));
  }

  private static long countLarge(Position<Long> position) {
    return position.size() - position.count(0L) - position.count(1L);
  }
}
