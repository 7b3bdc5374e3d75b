package grundy.games.family;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;

import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import java.util.ArrayList;
import java.util.List;

/**
 * Towers that are worth their number of prime factors.
 *
 * @param twosCountOnce whether all factors of 2 together count as one, as when towers split
 */
public record Towers(Piles.Bounds bounds, boolean twosCountOnce) implements Parts {
  /** The families of every sum, and those of heights that are hard to factorise. */
  public List<Recipe<Piles>> recipes() {
    Sums sums = new Sums(bounds.count(), this);
    List<Recipe<Ints>> recipes = new ArrayList<>(sums.recipes());
    recipes.add(sums.eachPart().at(SMALL, LARGE));
    recipes.add(
        sums.ofKind(
                "large-primes",
                "Primes near the upper bound, the slowest heights to factorise",
                draw -> Primes.large(draw, most(draw)))
            .at(MAX));
    recipes.add(
        sums.ofKind(
                "prime-powers",
                "Squares and higher powers of primes",
                draw -> Primes.power(draw, most(draw)))
            .at(SMALL, LARGE));
    recipes.add(
        sums.ofKind(
                "two-large-factors",
                "Products of two primes near the square root of the bound",
                draw -> Primes.twoLargeFactors(draw, most(draw)))
            .at(LARGE));
    recipes.add(
        sums.ofKind(
                "pseudoprimes",
                "Composite heights that a quick test of primality lets through, among others",
                draw -> draw.oneIn(10) ? Primes.pseudoprime(draw, most(draw)) : ofAnyValue(draw))
            .at(LARGE));
    recipes.add(
        sums.ofKind(
                "many-divisors",
                "Heights with many divisors, and so many moves",
                draw -> Primes.smooth(draw, most(draw)))
            .at(MAX));
    recipes.add(
        sums.ofKind(
                "height-one",
                "Mostly towers of height 1, which allow no move",
                draw -> draw.oneIn(8) ? ofAnyValue(draw) : 1)
            .at(SMALL));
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
    int twos = Integer.numberOfTrailingZeros(height);
    return Primes.factorCount(height >> twos) + (twosCountOnce ? Math.min(1, twos) : twos);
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
    int height = Primes.product(draw, value, cheapestFactor(), most);
    if (twosCountOnce && value > 0 && (height == 0 || draw.oneIn(2))) {
      height = 2 * Primes.product(draw, value - 1, cheapestFactor(), most / 2);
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
