package grundy.games.shape;

import grundy.problem.Game;
import java.util.List;

/** Piles, and how many times each player may add to each. */
public record PokerPiles(int additions, Ints sizes) implements Game {
  @Override
  public String text() {
    return sizes.size() + " " + additions + "\n" + sizes.line();
  }

  /** The bounds of the piles and of the additions. */
  public record Bounds(Piles.Bounds piles, Bound additions) implements Format<PokerPiles> {
    @Override
    public List<Bound> bounds() {
      return List.of(piles.count(), additions, piles.size());
    }

    @Override
    public PokerPiles read(InputReader in) {
      int count = in.nextInt(piles.count());
      return new PokerPiles(in.lone(additions), in.lines(1, count, piles.size()));
    }
  }
}
