package grundy.games.chessboard;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.Position;
import grundy.games.kit.explain.Prose;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Notation;
import grundy.games.kit.play.Scene;
import grundy.games.kit.play.SumState;
import grundy.io.UnusableInputException;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** A move is where a coin stands and where it goes, or only the latter in a game of one coin. */
record CoinNotation(CoinMoves parts, boolean lone, int side) implements Notation<Cell> {
  private static final int MIN_SIDE = 5;

  static GameState start(List<Cell> coins) {
    CoinMoves parts = new CoinMoves();
    return new SumState<>(
        parts,
        new CoinNotation(parts, coins.size() == 1, side(coins, MIN_SIDE)),
        Position.of(coins));
  }

  /** The corner of the board that holds the coins and their next moves. */
  private static int side(List<Cell> coins, int least) {
    return Math.min(
        Cell.SIDE,
        coins.stream().mapToInt(coin -> Math.max(coin.x(), coin.y()) + 1).reduce(least, Math::max));
  }

  @Override
  public String prompt() {
    return (lone
            ? "A move is the x and y that the coin goes to."
            : "A move is a coin's x and y, and those that it goes to: 5 4 3 3.")
        + " A coin goes by (-2, 1), (-2, -1), (1, -2) or (-1, -2).";
  }

  @Override
  public List<Long> numbers(Move<Cell> move) {
    return move.numbers().subList(lone ? 2 : 0, 4);
  }

  @Override
  public Move<Cell> read(Position<Cell> position, List<Long> numbers) {
    int size = numbers.size();
    GameState.require(
        size == 4 || (lone && size == 2),
        lone
            ? "give two numbers, the new x and y"
            : "give four numbers, a coin's x and y and its new x and y");
    GameState.require(
        numbers.stream().allMatch(n -> n >= 1 && n <= Cell.SIDE),
        "that is off the board, where x and y run from 1 to " + Cell.SIDE);
    Cell from = size == 2 ? position.counts().keySet().iterator().next() : cell(numbers, 0);
    Cell to = cell(numbers, size - 2);
    GameState.require(position.count(from) > 0, "there is no coin at " + from);
    return parts
        .moves(from)
        .filter(move -> move.into().contains(to))
        .findFirst()
        .orElseThrow(
            () ->
                new UnusableInputException(
                    "a coin at "
                        + from
                        + " cannot go to "
                        + to
                        + "; its moves: "
                        + Scene.list(from.moves().stream().map(left -> left.get(0)))));
  }

  private static Cell cell(List<Long> numbers, int at) {
    return new Cell(numbers.get(at).intValue(), numbers.get(at + 1).intValue());
  }

  @Override
  public Scene scene(Position<Cell> position, String theory) {
    List<Cell> cells = position.counts().keySet().stream().sorted().toList();
    List<Long> coordinates = new ArrayList<>();
    for (Cell cell : cells) {
      Collections.nCopies((int) position.count(cell), Prose.longs(cell.x(), cell.y()))
          .forEach(coordinates::addAll);
    }
    int side = side(cells, this.side);
    List<String> diagram = new ArrayList<>(List.of(row("y\\x", side, Integer::toString)));
    for (int y = 1; y <= side; y++) {
      int down = y;
      diagram.add(row(Integer.toString(y), side, x -> symbol(position.count(new Cell(x, down)))));
    }
    return new Scene(
        Picture.Kind.CHESSBOARD,
        coordinates,
        Prose.longs(side),
        (lone ? "The coin: " : "Coins: ")
            + Scene.list(
                cells.stream()
                    .map(
                        cell ->
                            (position.count(cell) > 1 ? position.count(cell) + " at " : "") + cell))
            + ".",
        diagram,
        cells.stream()
            .map(
                cell ->
                    new Scene.Note(
                        Prose.longs(cell.x(), cell.y()), parts.name(cell), parts.grundy(cell)))
            .toList(),
        theory);
  }

  private static String symbol(long coins) {
    return coins == 0 ? "." : coins == 1 ? "o" : Long.toString(coins);
  }

  private static String row(String label, int side, IntFunction<String> cell) {
    return Stream.concat(Stream.of(label), IntStream.rangeClosed(1, side).mapToObj(cell))
        .map("%3s"::formatted)
        .collect(Collectors.joining());
  }
}
