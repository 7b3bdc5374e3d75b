package grundy.games.theory;

import java.util.List;
import java.util.stream.IntStream;

/** A game of separate parts, where a move changes one part and whoever cannot move loses. */
@FunctionalInterface
public interface PartRules<P> {
  /** A Nim heap, which a move lowers by any amount. */
  PartRules<Integer> NIM = size -> IntStream.range(0, size).mapToObj(List::of).toList();

  /** A tower, which a move lowers to a smaller divisor of its height. */
  PartRules<Integer> DIVISORS = height -> Divisors.below(height).stream().map(List::of).toList();

  /** For each move in this part, the parts that it leaves in its place. */
  List<List<P>> moves(P part);
}
