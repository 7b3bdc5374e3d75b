package grundy.games.powers;

import grundy.games.kit.input.Ints;
import grundy.games.theory.Rules;
import java.math.BigInteger;
import java.util.ArrayList;
import java.util.List;

/** The players sign the powers of two in turn. The second wins if 17 divides the sum. */
final class PowersRules implements Rules<PowersRules.State> {
  static final int MODULUS = 17;

  /**
   * Only remainders matter, and since either sign may be given, r is as good as 17 - r.
   *
   * @param unsigned for each r up to 8, how many such powers are left
   */
  record State(Ints unsigned, int sum, boolean firstMoves) {
    /** What the other player faces once a power has been added as this term. */
    State after(int term) {
      int kind = kindOf(term);
      return new State(
          unsigned.with(kind, unsigned.get(kind) - 1),
          Math.floorMod(sum + term, MODULUS),
          !firstMoves);
    }
  }

  static int remainder(int exponent) {
    return BigInteger.TWO.pow(exponent).mod(BigInteger.valueOf(MODULUS)).intValue();
  }

  static State start(int powers) {
    int[] unsigned = new int[MODULUS / 2 + 1];
    for (int exponent = 1; exponent <= powers; exponent++) {
      unsigned[kindOf(remainder(exponent))]++;
    }
    return new State(Ints.of(unsigned), 0, true);
  }

  private static int kindOf(int term) {
    return Math.min(Math.floorMod(term, MODULUS), Math.floorMod(-term, MODULUS));
  }

  @Override
  public List<State> moves(State state) {
    List<State> moves = new ArrayList<>();
    for (int kind = 0; kind < state.unsigned().size(); kind++) {
      if (state.unsigned().get(kind) > 0) {
        moves.add(state.after(kind));
        moves.add(state.after(-kind));
      }
    }
    return moves;
  }

  @Override
  public boolean stuckWins(State state) {
    return (state.sum() != 0) == state.firstMoves();
  }
}
