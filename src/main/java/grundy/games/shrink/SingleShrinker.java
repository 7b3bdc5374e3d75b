package grundy.games.shrink;

import grundy.games.shape.Bound;
import grundy.games.shape.Single;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.ArrayList;
import java.util.List;

/** Lowers a game that is one number. */
record SingleShrinker(Bound bound) implements Shrinker {
  @Override
  public Iterable<Game> smaller(Game game) {
    return Lower.than(((Single) game).n(), bound.min()).stream().<Game>map(Single::new).toList();
  }

  @Override
  public List<Game> smallest(int length, int most) {
    List<Game> games = new ArrayList<>();
    for (long n = bound.min(); length == 1 && n <= bound.max() && games.size() < most; n++) {
      games.add(new Single(n));
    }
    return games;
  }
}
