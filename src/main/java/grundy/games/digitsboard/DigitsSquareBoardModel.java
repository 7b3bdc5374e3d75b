package grundy.games.digitsboard;

import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.model.Players;
import grundy.games.kit.model.SumModel;
import java.util.List;

/** A move cuts a piece that holds a digit other than a prime in two. */
final class DigitsSquareBoardModel extends SumModel<Board, Piece> {
  DigitsSquareBoardModel() {
    super(Piece::moves, Players.ORDINAL, new Reach(1, 10, 30));
  }

  @Override
  protected List<Piece> parts(Board game) {
    return List.of(Piece.of(game.side(), game.digits().list()));
  }

  @Override
  public List<ProofSet<?>> proofSets(Draw draw) {
    return List.of(
        whole(
            "every pattern of primes up to 3 × 3, with random digits",
            SmallGames.upTo(
                3,
                side ->
                    SmallGames.rows(side * side, 0, 1).stream()
                        .map(bits -> Board.random(draw, side, i -> bits.get(i) == 1)))),
        whole("random boards of 4 × 4", SmallGames.some(20, () -> anyBoard(draw, 4))),
        byParts(
            "random boards of 5 × 5 to 11 × 11",
            SmallGames.some(60, () -> anyBoard(draw, draw.between(5, 11)))));
  }

  private static Board anyBoard(Draw draw, int side) {
    int rarity = draw.between(1, side * side / 2);
    return Board.random(draw, side, i -> !draw.oneIn(rarity));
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
