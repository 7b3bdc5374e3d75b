package grundy.games.powers;

import static grundy.games.powers.PowersRules.MODULUS;

import grundy.games.kit.explain.Prose;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The powers game in progress. Modulo 17, 2^4 is -1, so powers whose exponents differ by 4 are the
 * same but for the sign: there are four kinds, worth ±1, ±2, ±4 and ±8.
 */
final class PowersPlay {
  static final int KINDS = 4;

  private final int powers;

  /** For each kind, the least exponent that has no sign yet. */
  private final int[] next = {4, 1, 2, 3};

  private int sum;
  private int moves;
  private @Nullable Term last;

  /** A power, and 1 or -1. */
  record Term(int exponent, int sign) {
    String words() {
      return "give 2^" + exponent + (sign > 0 ? " a plus" : " a minus");
    }

    List<Long> numbers() {
      return Prose.longs(exponent, sign);
    }

    int remainder() {
      return Math.floorMod(sign * (1 << (exponent % (2 * KINDS))), MODULUS);
    }
  }

  PowersPlay(int powers) {
    this.powers = powers;
  }

  boolean firstWins() {
    return powers % (2 * KINDS) != 0;
  }

  boolean isOver() {
    return moves == powers;
  }

  /** The sum so far, modulo 17. */
  int sum() {
    return sum;
  }

  /** How many powers worth ±2^kind have no sign yet. */
  int left(int kind) {
    return Math.floorDiv(powers - next[kind], KINDS) + 1;
  }

  /** Makes a winning move if there is one, and else signs the lowest power that is left. */
  Term move() {
    Term term = choose();
    sum = (sum + term.remainder()) % MODULUS;
    next[term.exponent() % KINDS] += KINDS;
    moves++;
    last = term;
    return term;
  }

  private Term choose() {
    Term lowest = new Term(Arrays.stream(next).min().orElseThrow(), 1);
    if (firstWins() != (moves % 2 == 0)) {
      return lowest;
    }
    if (last != null && left(last.exponent() % KINDS) % 2 == 1) {
      // The opponent has opened a pair, and the same sign on its partner cancels that.
      return new Term(last.exponent() + KINDS, last.sign());
    }
    for (int least = 1; least <= KINDS; least++) {
      if (left(least % KINDS) % 2 == 1) {
        return new Term(next[least % KINDS], 1);
      }
    }
    // First opens a pair, with a sign that its partner cannot bring to a multiple of 17.
    return (sum + 2 * lowest.remainder()) % MODULUS == 0 ? new Term(lowest.exponent(), -1) : lowest;
  }
}
