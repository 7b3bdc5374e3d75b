package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
import grundy.games.kit.shrink.LowerValues;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import java.util.stream.LongStream;

/** A game that is one number. */
public record Single(long n) implements Game {
  @Override
  public String text() {
    return n + "\n";
  }

  /** The bound of the number. */
  public record Bounds(Bound n) implements Format<Single>, Shrinker {
    @Override
    public List<Bound> bounds() {
      return List.of(n);
    }

    @Override
    public Single read(InputReader in) {
      Single game = new Single(in.nextLong(n));
      in.endLine();
      return game;
    }

    @Override
    public Shrinker shrinker() {
      return this;
    }

    @Override
    public Iterable<Game> smaller(Game game) {
      return LowerValues.than(((Single) game).n(), n.min()).stream()
          .<Game>map(Single::new)
          .toList();
    }

    @Override
    public List<Game> smallest(int length, int most) {
      LongStream all = LongStream.rangeClosed(n.min(), n.max());
      return all.limit(length == 1 ? most : 0).<Game>mapToObj(Single::new).toList();
    }
  }
}
