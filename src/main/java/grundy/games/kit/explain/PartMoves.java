package grundy.games.kit.explain;

import grundy.io.Words;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The parts of a game in which each move changes just one: their moves and Grundy numbers. */
public interface PartMoves<P> {
  /** The most characters that {@link #inPlay} takes. */
  int LONGEST_ROW = 17;

  /** "pile of 3". */
  String name(P part);

  /** As short as a row of parts needs it: "3". */
  default String symbol(P part) {
    return String.valueOf(part);
  }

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

  /** The parts that still have a move, smallest first, or their count when they are many. */
  default String inPlay(Position<P> position) {
    List<P> alive =
        position.counts().keySet().stream()
            .filter(part -> moves(part).iterator().hasNext())
            .toList();
    long count = alive.stream().mapToLong(position::count).sum();
    if (count > LONGEST_ROW) {
      return Words.count(count, "part");
    }
    String row =
        alive.stream()
            .flatMap(part -> Collections.nCopies((int) position.count(part), symbol(part)).stream())
            .sorted(
                Comparator.comparingInt(String::length).thenComparing(Comparator.naturalOrder()))
            .collect(Collectors.joining(" "));
    return count == 0 ? "no move" : row.length() > LONGEST_ROW ? Words.count(count, "part") : row;
  }

  /** The first few legal moves of a whole position; equal parts count once. */
  default Stream<Move<P>> someMoves(Position<P> position, int most) {
    return position.counts().keySet().stream().flatMap(part -> moves(part).limit(most)).limit(most);
  }
}
