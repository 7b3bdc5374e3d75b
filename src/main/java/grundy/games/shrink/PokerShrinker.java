package grundy.games.shrink;

import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.games.shape.PokerPiles;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.ArrayList;
import java.util.List;

/** Shrinks the piles as any others, and the number of additions. */
final class PokerShrinker implements Shrinker {
  private final Bound additions;
  private final RowSteps rows;

  PokerShrinker(PokerPiles.Bounds bounds) {
    this.additions = bounds.additions();
    this.rows = new RowSteps(bounds.piles().count(), bounds.piles().size(), 1);
  }

  @Override
  public Iterable<Game> smaller(Game game) {
    PokerPiles piles = (PokerPiles) game;
    List<Long> fewer = Lower.than(piles.additions(), additions.min());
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
