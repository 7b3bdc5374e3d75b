package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.shrink.LowerValues;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import java.util.stream.LongStream;

/** Lowers a game that is one number. */
record SingleShrinker(Bound bound) implements Shrinker {
  @Override
  public Iterable<Game> smaller(Game game) {
    return LowerValues.than(((Single) game).n(), bound.min()).stream()
        .<Game>map(Single::new)
        .toList();
  }

  @Override
  public List<Game> smallest(int length, int most) {
    LongStream all = LongStream.rangeClosed(bound.min(), bound.max());
    return all.limit(length == 1 ? most : 0).<Game>mapToObj(Single::new).toList();
  }
}
