package grundy.games.kit.shape;

import grundy.games.kit.input.Bound;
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
    public Single game(long[] numbers) {
      return new Single(numbers[0]);
    }

    @Override
    public Shrinker shrinker() {
      return this;
    }

    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() == 1, numbers, n.name());
      return "";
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
