package grundy.games.pokernim;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.games.kit.shape.Piles;
import grundy.games.kit.shrink.RowSteps;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** Piles, and how many times each player may add to each. */
record PokerPiles(int additions, Ints sizes) implements Game {
  @Override
  public String text() {
    return sizes.size() + " " + additions + "\n" + sizes.line();
  }

  /** The bounds of the piles and of the additions. */
  record Bounds(Piles.Bounds piles, Bound additions) implements Format<PokerPiles> {
    @Override
    public List<Bound> bounds() {
      return List.of(piles.count(), additions, piles.size());
    }

    @Override
    public PokerPiles read(InputReader in) {
      int count = in.nextInt(piles.count());
      return new PokerPiles(in.lone(additions), in.lines(1, count, piles.size()));
    }

    @Override
    public Shrinker shrinker() {
      return new PokerShrinker(additions, new RowSteps(piles.count(), piles.size(), 1));
    }

    @Override
    public String typedCounts(int numbers) {
      Format.require(numbers > 1, numbers, "k and then the piles");
      return Integer.toString(numbers - 1);
    }
  }
}
