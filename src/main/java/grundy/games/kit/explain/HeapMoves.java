package grundy.games.kit.explain;

import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.function.BiFunction;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * Nim heaps, which a move lowers by any amount.
 *
 * @param label what stands before a heap's size in its name
 * @param wording a move's words, from the sizes before and after
 */
public record HeapMoves(String label, BiFunction<Long, Long, String> wording)
    implements PartMoves<Long> {
  public static final HeapMoves PILES = new HeapMoves("pile of ", HeapMoves::take);

  private static String take(long from, long to) {
    return to == 0
        ? "take a whole pile of " + from
        : "take " + (from - to) + " from a pile of " + from + ", leaving " + to;
  }

  /** Piles of stones or chips: "Three piles of stones: 3, 4 and 5." */
  public static SumGame<Long> asSum(List<Long> sizes, PartMoves<Long> moves, String unit) {
    String piles = Prose.capital(Prose.count(sizes.size(), "pile")) + " of ";
    piles +=
        sizes.size() == 1 ? Prose.size(sizes.get(0), unit) : unit + "s: " + Prose.listOf(sizes);
    return new SumGame<>(piles + ".", moves, Position.of(sizes), Picture.Kind.PILES, sizes);
  }

  @Override
  public String name(Long size) {
    return label + size;
  }

  @Override
  public long grundy(Long size) {
    return size;
  }

  /** Halving comes first, so that a game played out takes neither one move nor a billion. */
  @Override
  public Stream<Move<Long>> moves(Long size) {
    return LongStream.range(0, size).mapToObj(i -> moveTo(size, (size / 2 + i) % size));
  }

  @Override
  public Move<Long> moveTo(Long size, long target) {
    return new Move<>(size, List.of(target), 1, wording.apply(size, target), List.of(size, target));
  }

  @Override
  public String reachable(Long size) {
    return size == 0 ? "{}" : "{" + Prose.run(0, size - 1) + "}";
  }
}
