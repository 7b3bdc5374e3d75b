package grundy.games.theory;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** Parts side by side as one game, so that a search of it rests on no theorem about sums. */
public final class Sum<P extends Comparable<P>> implements Rules<List<P>> {
  private final PartRules<P> rules;
  private final Map<P, List<List<P>>> knownMoves = new HashMap<>();

  public Sum(PartRules<P> rules) {
    this.rules = rules;
  }

  /** The position that holds these parts. Their order, and parts without a move, do not count. */
  public List<P> position(List<P> parts) {
    return joined(new ArrayList<>(), parts);
  }

  @Override
  public List<List<P>> moves(List<P> position) {
    List<List<P>> moves = new ArrayList<>();
    for (int i = 0; i < position.size(); i++) {
      if (i == 0 || !position.get(i).equals(position.get(i - 1))) {
        for (List<P> left : movesIn(position.get(i))) {
          List<P> others = new ArrayList<>(position);
          others.remove(i);
          moves.add(joined(others, left));
        }
      }
    }
    return moves;
  }

  private List<P> joined(List<P> position, List<P> parts) {
    for (P part : parts) {
      if (!movesIn(part).isEmpty()) {
        position.add(part);
      }
    }
    Collections.sort(position);
    return position;
  }

  private List<List<P>> movesIn(P part) {
    return knownMoves.computeIfAbsent(part, rules::moves);
  }
}
