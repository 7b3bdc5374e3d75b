package grundy.games.digitsboard;

import grundy.games.digitsboard.BoardCuts.Rectangle;
import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.PartMoves;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.explain.SumExplainer;
import grundy.games.kit.explain.SumGame;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.List;

/** The digit board, by the Grundy numbers of its rectangles. */
final class DigitsSquareBoardExplainer extends SumExplainer<Board, Rectangle> {
  private static final int MAX_CUTS = 12;
  private static final String IDEA =
      "A cut leaves two separate games, and is worth the XOR of their Grundy numbers. A piece of"
          + " one cell, or of primes alone, has no cut and is worth 0; 1 is not a prime.";

  @Override
  protected SumGame<Rectangle> asSum(Board game) {
    BoardCuts cuts = new BoardCuts(game);
    int others = cuts.countOthers();
    return new SumGame<>(
        ("A board of " + game.side() + " × " + game.side() + " with ")
            + (others == 0 ? "primes alone." : Prose.count(others, "non-prime") + "."),
        cuts,
        Position.of(List.of(cuts.whole())),
        Picture.Kind.DIGITS,
        game.digits().longs());
  }

  @Override
  protected List<Passage> theory(Board game, SumGame<Rectangle> sum) {
    PartMoves<Rectangle> parts = sum.parts();
    List<Move<Rectangle>> cuts = parts.someMoves(sum.position(), 2 * game.side()).toList();
    Move<Rectangle> winning = winningMove(parts, sum.position()).orElse(null);
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Move", "Halves", "XOR", "Binary"));
    int bits = Integer.toBinaryString(2 * game.side()).length();
    for (Move<Rectangle> cut : cuts) {
      if (table.size() <= MAX_CUTS || cut.equals(winning)) {
        List<Long> halves = cut.into().stream().map(parts::grundy).toList();
        long xor = parts.grundyAfter(cut);
        table.add(
            List.of(
                cut.words(), Prose.listOf(halves), Long.toString(xor), SumGame.binary(xor, bits)));
      }
    }
    if (cuts.size() >= table.size()) {
      table.add(List.of(Prose.count(cuts.size() - table.size() + 1L, "more cut"), "", "", ""));
    }
    return List.of(
        cuts.isEmpty() ? Passage.of(IDEA) : new Passage(IDEA, table),
        sum.working(),
        sum.conclusion());
  }
}
