package grundy.games.fungame;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.games.kit.shrink.RowShrinker;
import grundy.games.kit.shrink.RowSteps;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;

/** Two arrays of one length: what each index is worth to the first player and to the second. */
record Scores(Ints first, Ints second) implements Game {
  /** From all of A and then all of B. */
  static Scores ofHalves(Ints both) {
    int n = both.size() / 2;
    return new Scores(Ints.from(n, both::get), Ints.from(n, i -> both.get(n + i)));
  }

  /** From A and B of each index in turn. */
  static Scores ofPairs(Ints pairs) {
    int n = pairs.size() / 2;
    return new Scores(Ints.from(n, i -> pairs.get(2 * i)), Ints.from(n, i -> pairs.get(2 * i + 1)));
  }

  Ints pairs() {
    return Ints.from(2 * first.size(), i -> (i % 2 == 0 ? first : second).get(i / 2));
  }

  @Override
  public String text() {
    return first.size() + "\n" + first.line() + second.line();
  }

  /** The bounds of the length and of each value. */
  record Bounds(Bound count, Bound value) implements Format<Scores> {
    @Override
    public Scores game(long[] numbers) {
      return ofHalves(Ints.after(1, numbers));
    }

    @Override
    public Shrinker shrinker() {
      return new RowShrinker(
          new RowSteps(count, value, 2),
          game -> ((Scores) game).pairs(),
          Scores::ofPairs,
          Scores::ofHalves);
    }

    @Override
    public String typedCounts(List<String> numbers) {
      Format.require(numbers.size() % 2 == 0, numbers, "A and then B, of one length");
      return Integer.toString(numbers.size() / 2);
    }
  }
}
