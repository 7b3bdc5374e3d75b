package grundy.games.model;

import grundy.games.chart.Axis;
import grundy.games.chart.Chart;
import grundy.games.chart.Reach;
import grundy.games.family.Draw;
import grundy.games.shape.Board;
import grundy.games.shape.Ints;
import java.util.List;
import java.util.function.IntPredicate;

/** A move cuts a piece that holds a digit other than a prime in two. */
public final class DigitsSquareBoardModel extends SumModel<Board, Piece> {
  public DigitsSquareBoardModel() {
    super(Piece::moves, Winners.ORDINAL);
  }

  @Override
  List<Piece> parts(Board game) {
    return List.of(Piece.of(game.side(), Samples.list(game.digits())));
  }

  @Override
  public List<Trial<?>> trials(Draw draw) {
    return List.of(
        whole(
            "every pattern of primes up to 3 × 3, with random digits",
            Samples.upTo(
                3,
                side ->
                    Samples.rows(side * side, 0, 1).stream()
                        .map(bits -> board(draw, side, i -> bits.get(i) == 1)))),
        whole("random boards of 4 × 4", Samples.some(20, () -> anyBoard(draw, 4))),
        byParts(
            "random boards of 5 × 5 to 11 × 11",
            Samples.some(60, () -> anyBoard(draw, draw.between(5, 11)))));
  }

  private static Board anyBoard(Draw draw, int side) {
    int rarity = draw.between(1, side * side / 2);
    return board(draw, side, i -> !draw.oneIn(rarity));
  }

  private static Board board(Draw draw, int side, IntPredicate prime) {
    return new Board(
        side,
        Ints.from(
            side * side, i -> prime.test(i) ? draw.oneOf(2, 3, 5, 7) : draw.oneOf(1, 4, 6, 8, 9)));
  }

  @Override
  public Reach reach() {
    return new Reach(1, 10, 30);
  }

  @Override
  public List<Chart> charts(int upTo) {
    return List.of(
        grid("without a prime", Piece.OTHER, upTo),
        grid("that is all primes but for a corner", Piece.PRIME, upTo));
  }

  private Chart grid(String kind, char rest, int upTo) {
    return Chart.ofGrid(
        "Grundy numbers of a piece of r rows and c columns " + kind,
        new Axis("r", 1, upTo),
        new Axis("c", 1, upTo),
        (r, c) ->
            grundy(List.of(new Piece(c, Piece.OTHER + String.valueOf(rest).repeat(r * c - 1)))));
  }
}
