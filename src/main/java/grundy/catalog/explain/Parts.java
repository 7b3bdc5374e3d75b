package grundy.catalog.explain;

import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Stream;

/** The parts of a game in which each move changes just one: their moves and Grundy numbers. */
interface Parts<P> {
  /** "pile of 3". */
  String name(P part);

  long grundy(P part);

  /** The legal moves, made as they are asked for. A player who cannot win makes the first. */
  Stream<Move<P>> moves(P part);

  /** A move that leaves this Grundy number; there is one for each below the part's own. */
  default Move<P> moveTo(P part, long target) {
    return moves(part).filter(move -> grundyAfter(move) == target).findFirst().orElseThrow();
  }

  /** The set of Grundy numbers that one move can leave. */
  default String reachable(P part) {
    SortedSet<Long> numbers = new TreeSet<>();
    moves(part).forEach(move -> numbers.add(grundyAfter(move)));
    return Prose.set(numbers);
  }

  default long grundyAfter(Move<P> move) {
    return move.copies() % 2 == 0 ? 0 : nimSum(move.into().stream());
  }

  default long nimSum(Position<P> position) {
    return nimSum(
        position.counts().keySet().stream().filter(part -> position.count(part) % 2 == 1));
  }

  private long nimSum(Stream<P> parts) {
    return parts.mapToLong(this::grundy).reduce(0, (one, other) -> one ^ other);
  }

  /** A move that brings the nim-sum to 0, unless it is 0 already. */
  default Optional<Move<P>> balancingMove(Position<P> position) {
    long sum = nimSum(position);
    return position.counts().keySet().stream()
        .filter(part -> position.count(part) % 2 == 1 && (grundy(part) ^ sum) < grundy(part))
        .findFirst()
        .map(part -> moveTo(part, grundy(part) ^ sum));
  }

  /** The first few legal moves of a whole position; equal parts count once. */
  default Stream<Move<P>> someMoves(Position<P> position, int most) {
    return position.counts().keySet().stream().flatMap(part -> moves(part).limit(most)).limit(most);
  }
}
