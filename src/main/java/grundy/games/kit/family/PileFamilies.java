package grundy.games.kit.family;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Piles;
import java.util.ArrayList;
import java.util.List;

/** Families for the games played on plain piles, beyond those of every sum. */
public record PileFamilies(SumFamilies sums) {
  public static PileFamilies of(Piles.Bounds bounds) {
    return new PileFamilies(new SumFamilies(bounds.count(), new HeapValues(bounds.size())));
  }

  /** All families that Nim and its two variants share. */
  public List<Recipe<Ints>> recipes() {
    List<Recipe<Ints>> recipes = new ArrayList<>(sums.recipes());
    recipes.add(
        Recipe.of(
            "all-ones",
            "Nothing but piles of one, where normal and misère play part ways",
            List.of(SMALL, MAX),
            draw -> Ints.from(sums.length(draw, 1), i -> 1)));
    recipes.add(
        Recipe.of(
            "almost-all-ones",
            "Piles of one, and one to three others, often first or last",
            List.of(SMALL, LARGE),
            this::almostAllOnes));
    return recipes;
  }

  /** For piles large enough to overflow an {@code int} when they are added. */
  public Recipe<Ints> sumOverflow() {
    return Recipe.of(
        "sum-overflow",
        "Sizes whose total wraps round an int to 0 or to the number of piles",
        List.of(LARGE),
        this::wrapping);
  }

  private Ints almostAllOnes(Draw draw) {
    Ints row = Ints.from(sums.length(draw, 1), i -> 1);
    int other = draw.oneOf(2, 3, sums.parts().least(), sums.parts().ofAnyValue(draw));
    for (int left = draw.between(1, 2); left > 0; left--) {
      row = row.with(draw.place(row.size()), other);
    }
    return draw.oneIn(2) ? row : sums.balanced(draw, row);
  }

  /** Equal pairs, so that the nim-sum is 0 unless one pair is then pulled apart. */
  private Ints wrapping(Draw draw) {
    int most = sums.parts().most(draw);
    if (most < 1 << 29) {
      return sums.withSum(draw, sums.length(draw, 2), 0);
    }
    int pairs = draw.between(4, draw.size() == MAX ? 50 : 25);
    long half = (1L << 31) + (draw.oneIn(2) ? 0 : pairs);
    int[] row = new int[2 * pairs];
    for (int i = 0; i < pairs; i++) {
      int size = (int) (half / (pairs - i));
      size += i == pairs - 1 ? 0 : draw.between(-size / 8, size / 8);
      row[2 * i] = size;
      row[2 * i + 1] = size;
      half -= size;
    }
    int gap = draw.between(0, 1);
    row[0] += gap;
    row[1] -= gap;
    return draw.shuffled(Ints.of(row));
  }

  /** Piles that are worth their size. */
  private record HeapValues(Bound size) implements PartValues {
    @Override
    public int least() {
      return size.low();
    }

    @Override
    public int most(Draw draw) {
      return draw.bySize(7, 31, size.high(), size.high());
    }

    @Override
    public int value(int part) {
      return part;
    }

    @Override
    public int highestValue(Draw draw) {
      return most(draw);
    }

    @Override
    public int withValue(Draw draw, int value) {
      return value >= least() && value <= most(draw) ? value : NONE;
    }
  }
}
