package grundy.games.shape;

import grundy.problem.Game;
import java.util.List;

/** Coins on a chessboard: x and y of the first, x and y of the second, and so on. */
public record Coins(Ints coordinates) implements Game {
  public int count() {
    return coordinates.size() / 2;
  }

  public int x(int coin) {
    return coordinates.get(2 * coin);
  }

  public int y(int coin) {
    return coordinates.get(2 * coin + 1);
  }

  @Override
  public String text() {
    return count() + "\n" + coordinates.lines(2);
  }

  /** The bounds of how many coins there are, and of each coordinate. */
  public record Bounds(Bound count, Bound coordinate) implements Format<Coins> {
    @Override
    public List<Bound> bounds() {
      return List.of(count, coordinate);
    }

    @Override
    public Coins read(InputReader in) {
      return new Coins(in.lines(in.lone(count), 2, coordinate));
    }
  }
}
