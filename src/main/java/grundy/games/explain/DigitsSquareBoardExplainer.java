package grundy.games.explain;

import grundy.games.explain.Cuts.Piece;
import grundy.games.shape.Board;
import grundy.problem.Passage;
import grundy.problem.Picture;
import java.util.ArrayList;
import java.util.List;

/** The digit board, by the Grundy numbers of its rectangles. */
public final class DigitsSquareBoardExplainer extends SumExplainer<Board, Piece> {
  private static final int MAX_CUTS = 12;
  private static final String IDEA =
      "A cut leaves two separate games, and is worth the XOR of their Grundy numbers. A piece of"
          + " one cell, or of primes alone, has no cut and is worth 0; 1 is not a prime.";

  public DigitsSquareBoardExplainer() {
    super(Board.class, Players.ORDINAL);
  }

  @Override
  Setup<Piece> setUp(Board game) {
    Cuts cuts = new Cuts(game);
    int others = cuts.countOthers();
    return new Setup<>(
        ("A board of " + game.side() + " × " + game.side() + " with ")
            + (others == 0 ? "primes alone." : Prose.count(others, "non-prime") + "."),
        cuts,
        Position.of(List.of(cuts.whole())),
        Picture.Kind.DIGITS,
        Prose.longs(game.digits()));
  }

  @Override
  List<Passage> theory(Board game, Setup<Piece> setup) {
    Parts<Piece> parts = setup.parts();
    List<Move<Piece>> cuts = parts.someMoves(setup.position(), 2 * game.side()).toList();
    Move<Piece> winning = winningMove(parts, setup.position()).orElse(null);
    List<List<String>> table = new ArrayList<>();
    table.add(List.of("Move", "Halves", "XOR", "Binary"));
    int bits = Integer.toBinaryString(2 * game.side()).length();
    for (Move<Piece> cut : cuts) {
      if (table.size() <= MAX_CUTS || cut.equals(winning)) {
        List<Long> halves = cut.into().stream().map(parts::grundy).toList();
        long sum = parts.grundyAfter(cut);
        table.add(
            List.of(
                cut.words(),
                Prose.listOf(halves),
                Long.toString(sum),
                SumTheory.binary(sum, bits)));
      }
    }
    if (cuts.size() >= table.size()) {
      table.add(List.of(Prose.count(cuts.size() - table.size() + 1L, "more cut"), "", "", ""));
    }
    SumTheory<Piece> theory = SumTheory.of(setup);
    return List.of(
        cuts.isEmpty() ? Passage.of(IDEA) : new Passage(IDEA, table),
        theory.working(),
        theory.conclusion());
  }
}
