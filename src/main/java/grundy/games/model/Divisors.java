package grundy.games.model;

import java.util.ArrayList;
import java.util.List;

/** The heights to which a tower can be broken. */
final class Divisors {
  private Divisors() {}

  /** The divisors of a number that are smaller than it. */
  static List<Integer> below(int number) {
    List<Integer> divisors = new ArrayList<>();
    for (int low = 1; low * low <= number && low < number; low++) {
      if (number % low == 0) {
        divisors.add(low);
        if (low > 1 && low * low < number) {
          divisors.add(number / low);
        }
      }
    }
    return divisors;
  }
}
