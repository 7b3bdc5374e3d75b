package grundy.games.chessboard;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.games.kit.shrink.RowShrinker;
import grundy.games.kit.shrink.RowSteps;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import java.util.stream.IntStream;

/** Coins on a chessboard: x and y of the first, x and y of the second, and so on. */
record Coins(Ints coordinates) implements Game {
  List<Cell> cells() {
    return IntStream.range(0, coordinates.size() / 2)
        .mapToObj(i -> new Cell(coordinates.get(2 * i), coordinates.get(2 * i + 1)))
        .toList();
  }

  @Override
  public String text() {
    return coordinates.size() / 2 + "\n" + coordinates.lines(2);
  }

  /** The bounds of how many coins there are, and of each coordinate. */
  record Bounds(Bound count, Bound coordinate) implements Format<Coins> {
    @Override
    public Coins game(long[] numbers) {
      return new Coins(Ints.after(1, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return new RowShrinker(
          new RowSteps(count, coordinate, 2), game -> ((Coins) game).coordinates(), Coins::new);
    }

    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() % 2 == 0, numbers, "the x and y of each coin");
      return Integer.toString(numbers.size() / 2);
    }
  }
}
