package grundy.games.explain;

import java.util.List;

/**
 * The powers game in progress. Modulo 17, 2^4 is -1, so powers whose exponents differ by 4 are the
 * same but for the sign: there are four kinds, worth ±1, ±2, ±4 and ±8.
 */
final class Signing {
  static final int MODULUS = 17;
  static final int KINDS = 4;

  private final int powers;

  /** For each kind, the least exponent that has no sign yet. */
  private final int[] next = {4, 1, 2, 3};

  private int sum;
  private int moves;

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

  Signing(int powers) {
    this.powers = powers;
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
  Term play() {
    Term term = choose();
    sum = (sum + term.remainder()) % MODULUS;
    next[term.exponent() % KINDS] += KINDS;
    moves++;
    return term;
  }

  private Term choose() {
    boolean first = moves % 2 == 0;
    int unpaired = 0;
    int lowest = Integer.MAX_VALUE;
    for (int kind = 0; kind < KINDS; kind++) {
      unpaired |= (left(kind) % 2) << kind;
      lowest = Math.min(lowest, next[kind]);
    }
    // Unpaired kinds go first, so that the winner mirrors wherever that is right.
    for (int i = 0; i < 2 * KINDS; i++) {
      int kind = (i + 1) % KINDS;
      if (left(kind) > 0 && (i >= KINDS || left(kind) % 2 == 1)) {
        for (int sign = 1; sign >= -1; sign -= 2) {
          Term term = new Term(next[kind], sign);
          int after = (sum + term.remainder()) % MODULUS;
          int rest = unpaired ^ (1 << kind);
          if (first ? !canCancel(after, rest) : after == 0 && rest == 0) {
            return term;
          }
        }
      }
    }
    return new Term(lowest, 1);
  }

  /** Whether some signs on one power of each of these kinds, a bit for each, make the sum 0. */
  private static boolean canCancel(int sum, int kinds) {
    if (kinds == 0) {
      return sum % MODULUS == 0;
    }
    int worth = Integer.lowestOneBit(kinds);
    return canCancel(sum + worth, kinds - worth) || canCancel(sum - worth, kinds - worth);
  }
}
