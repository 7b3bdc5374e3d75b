package grundy.games.nim;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.games.kit.shape.Piles;
import grundy.games.kit.shrink.LowerValues;
import grundy.games.kit.shrink.RowSteps;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.ArrayList;
import java.util.List;

/** Piles, and how many times each player may add to each. */
record PokerPiles(int additions, Ints sizes) implements Game {
  @Override
  public String text() {
    return sizes.size() + " " + additions + "\n" + sizes.line();
  }

  /** The bounds of the piles and of the additions. */
  record Bounds(Piles.Bounds piles, Bound additions) implements Format<PokerPiles>, Shrinker {
    @Override
    public PokerPiles game(long[] numbers) {
      return new PokerPiles((int) numbers[1], Ints.after(2, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return this;
    }

    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() > 1, numbers, "k and then the piles");
      return Integer.toString(numbers.size() - 1);
    }

    @Override
    public Iterable<Game> smaller(Game game) {
      PokerPiles poker = (PokerPiles) game;
      List<Long> fewer = LowerValues.than(poker.additions(), additions.min());
      Steps<Game> steps = new Steps<>();
      steps.add(fewer.size(), i -> new PokerPiles(fewer.get(i).intValue(), poker.sizes()));
      steps.addAll(rows().from(poker.sizes()), sizes -> new PokerPiles(poker.additions(), sizes));
      return Steps.below(game, steps);
    }

    @Override
    public List<Game> smallest(int length, int most) {
      if (!rows().allows(length)) {
        return List.of();
      }
      List<Bound> bounds = new ArrayList<>(List.of(additions));
      bounds.addAll(rows().bounds(length));
      return Tuples.first(
          most, bounds, row -> new PokerPiles(row.get(0), Ints.from(length, i -> row.get(i + 1))));
    }

    private RowSteps rows() {
      return new RowSteps(piles.count(), piles.size(), 1);
    }
  }
}
