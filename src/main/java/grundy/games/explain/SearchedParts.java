package grundy.games.explain;

import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;

/** Parts so few that each one's Grundy number can be had as the mex of its moves. */
abstract class SearchedParts<P> implements Parts<P> {
  private final Map<P, Integer> known = new HashMap<>();

  @Override
  public final long grundy(P part) {
    Integer number = known.get(part);
    if (number == null) {
      BitSet reached = new BitSet();
      moves(part).forEach(move -> reached.set((int) grundyAfter(move)));
      number = reached.nextClearBit(0);
      known.put(part, number);
    }
    return number;
  }
}
