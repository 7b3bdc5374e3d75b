package grundy.games.pokernim;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shrink.LowerValues;
import grundy.games.kit.shrink.RowSteps;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.ArrayList;
import java.util.List;

/** Shrinks the piles as any others, and the number of additions. */
record PokerShrinker(Bound additions, RowSteps rows) implements Shrinker {
  @Override
  public Iterable<Game> smaller(Game game) {
    PokerPiles piles = (PokerPiles) game;
    List<Long> fewer = LowerValues.than(piles.additions(), additions.min());
    Steps<Game> steps = new Steps<>();
    steps.add(fewer.size(), i -> new PokerPiles(fewer.get(i).intValue(), piles.sizes()));
    steps.addAll(rows.from(piles.sizes()), sizes -> new PokerPiles(piles.additions(), sizes));
    return Steps.below(game, steps);
  }

  @Override
  public List<Game> smallest(int length, int most) {
    if (!rows.allows(length)) {
      return List.of();
    }
    List<Bound> bounds = new ArrayList<>(List.of(additions));
    bounds.addAll(rows.bounds(length));
    return Tuples.first(
        most, bounds, row -> new PokerPiles(row.get(0), Ints.from(length, i -> row.get(i + 1))));
  }
}
