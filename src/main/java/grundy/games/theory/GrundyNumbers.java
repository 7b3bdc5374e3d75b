package grundy.games.theory;

import java.util.BitSet;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Grundy numbers from the moves alone: the mex across a part's moves, the XOR across parts. */
public final class GrundyNumbers<P> {
  private final PartRules<P> rules;
  private final Map<P, Integer> known = new HashMap<>();

  public GrundyNumbers(PartRules<P> rules) {
    this.rules = rules;
  }

  /** The numbers of whole positions, which take the mex alone. */
  public static <P> GrundyNumbers<P> ofWhole(Rules<P> rules) {
    return new GrundyNumbers<>(position -> rules.moves(position).stream().map(List::of).toList());
  }

  public int of(P part) {
    Integer number = known.get(part);
    if (number == null) {
      BitSet reached = new BitSet();
      for (List<P> left : rules.moves(part)) {
        reached.set(ofSum(left));
      }
      number = reached.nextClearBit(0);
      known.put(part, number);
    }
    return number;
  }

  /** The player to move loses exactly when this is 0. */
  public int ofSum(List<P> parts) {
    int sum = 0;
    for (P part : parts) {
      sum ^= of(part);
    }
    return sum;
  }
}
