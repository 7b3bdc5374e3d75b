package grundy.games.theory;

import java.util.Collections;
import java.util.List;

/** A heap from which a move takes one of some fixed amounts, all positive. */
public record Subtraction(List<Integer> amounts) implements PartRules<Integer> {
  @Override
  public List<List<Integer>> moves(Integer heap) {
    return amounts.stream().filter(take -> take <= heap).map(take -> List.of(heap - take)).toList();
  }

  /** How many smaller heaps in a row decide the worth of the next. */
  public int memory() {
    return Collections.max(amounts);
  }
}
