package grundy.games.towers;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;

import grundy.games.kit.family.Draw;
import grundy.games.kit.family.PartValues;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.family.SumFamilies;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.Divisors;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/**
 * Towers that are worth their number of prime factors.
 *
 * @param twosCountOnce whether all factors of 2 together count as one, as when towers split
 */
record TowerFamilies(Piles.Bounds bounds, boolean twosCountOnce) implements PartValues {
  /** The families of every sum, and those of heights that are hard to factorise. */
  List<Recipe<Piles>> recipes() {
    SumFamilies sums = new SumFamilies(bounds.count(), this);
    List<Recipe<Ints>> recipes = new ArrayList<>(sums.recipes());
    Collections.addAll(
        recipes,
        sums.eachPart().at(SMALL, LARGE),
        sums.ofKind(
            "large-primes",
            "Primes near the upper bound, the slowest heights to factorise",
            List.of(MAX),
            draw -> Heights.large(draw, most(draw))),
        sums.ofKind(
            "prime-powers",
            "Squares and higher powers of primes",
            List.of(SMALL, LARGE),
            draw -> Heights.power(draw, most(draw))),
        sums.ofKind(
            "two-large-factors",
            "Products of two primes near the square root of the bound",
            List.of(LARGE),
            draw -> Heights.twoLargeFactors(draw, most(draw))),
        sums.ofKind(
            "pseudoprimes",
            "Composite heights that a quick test of primality lets through, among others",
            List.of(LARGE),
            draw -> draw.oneIn(10) ? Heights.pseudoprime(draw, most(draw)) : ofAnyValue(draw)),
        sums.ofKind(
            "many-divisors",
            "Heights with many divisors, and so many moves",
            List.of(MAX),
            draw -> Heights.smooth(draw, most(draw))),
        sums.ofKind(
            "height-one",
            "Mostly towers of height 1, which allow no move",
            List.of(SMALL),
            draw -> draw.oneIn(8) ? ofAnyValue(draw) : 1));
    return Recipe.mapAll(recipes, Piles::new);
  }

  @Override
  public int least() {
    return bounds.size().low();
  }

  @Override
  public int most(Draw draw) {
    return draw.bySize(12, 100, bounds.size().high(), bounds.size().high());
  }

  @Override
  public int value(int height) {
    return grundy(height, twosCountOnce);
  }

  static int grundy(int height, boolean twosCountOnce) {
    int twos = Integer.numberOfTrailingZeros(height);
    return Divisors.primeFactors(height >> twos).size()
        + (twosCountOnce ? Math.min(1, twos) : twos);
  }

  @Override
  public int highestValue(Draw draw) {
    int value = 1;
    for (int room = most(draw) / 2; room >= cheapestFactor(); room /= cheapestFactor()) {
      value++;
    }
    return value;
  }

  @Override
  public int withValue(Draw draw, int value) {
    int most = most(draw);
    if (value > highestValue(draw)) {
      return NONE;
    }
    int height = Heights.product(draw, value, cheapestFactor(), most);
    if (twosCountOnce && value > 0 && (height == 0 || draw.oneIn(2))) {
      height = 2 * Heights.product(draw, value - 1, cheapestFactor(), most / 2);
      while (height <= most / 2 && !draw.oneIn(4)) {
        height *= 2;
      }
    }
    return height;
  }

  /** The least factor that adds 1 to the value of an even tower. */
  private int cheapestFactor() {
    return twosCountOnce ? 3 : 2;
  }
}
