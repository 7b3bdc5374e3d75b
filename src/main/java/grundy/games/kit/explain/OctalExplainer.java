package grundy.games.kit.explain;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.games.kit.input.BadLineException;
import grundy.games.kit.input.Bound;
import grundy.games.kit.input.InputReader;
import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Format;
import grundy.games.kit.shape.Piles;
import grundy.games.theory.Octal;
import grundy.games.theory.OctalNumbers;
import grundy.io.UnusableInputException;
import grundy.problem.explanation.Passage;
import java.io.ByteArrayInputStream;
import java.util.Collections;
import java.util.List;
import java.util.stream.Stream;

/** Explains a sum of heaps in an octal game, of which a subtraction game is one. */
public final class OctalExplainer extends SumExplainer<Piles, Long> implements PartMoves<Long> {
  private static final Bound HEAP = new Bound("heap", 0, 1_000_000_000);
  private static final int MAX_HEAPS = 100;

  private final OctalNumbers numbers;

  /**
   * @throws UnusableInputException if a heap lies past the search, and no period is proven
   */
  public OctalExplainer(Octal game, Piles heaps) {
    int largest = Collections.max(heaps.sizes().list());
    numbers = new OctalNumbers(game, largest);
    if (numbers.period().isEmpty() && largest > numbers.last()) {
      throw new UnusableInputException(
          "no period of this game is proven, so a heap of "
              + largest
              + " is out of reach; give heaps of up to "
              + numbers.last());
    }
  }

  /** The heaps that a person typed. */
  public static Piles heaps(List<String> typed) {
    Format.require(
        !typed.isEmpty() && typed.size() <= MAX_HEAPS, typed, "1 to " + MAX_HEAPS + " heaps");
    InputReader in =
        new InputReader(
            new ByteArrayInputStream(String.join(" ", typed).getBytes(UTF_8)), /* strict= */ false);
    try {
      return new Piles(Ints.from(typed.size(), i -> in.nextInt(HEAP)));
    } catch (BadLineException e) {
      throw e.withoutLine();
    }
  }

  @Override
  protected SumGame<Long> asSum(Piles game) {
    return HeapMoves.asSum(game.sizes().longs(), this, "stone");
  }

  @Override
  protected List<Passage> theory(Piles game, SumGame<Long> sum) {
    return sum.theory(
        "A move changes one pile, so each pile is a game of its own."
            + numbers
                .period()
                .map(
                    period ->
                        " Their Grundy numbers have period "
                            + period.length()
                            + " from a pile of "
                            + period.start()
                            + " on.")
                .orElse(""));
  }

  @Override
  public String name(Long heap) {
    return "pile of " + heap;
  }

  @Override
  public long grundy(Long heap) {
    return numbers.of(heap.intValue());
  }

  /**
   * Splits that lie a whole period apart leave the same number, so only the first of them is made.
   */
  @Override
  public Stream<Move<Long>> moves(Long heap) {
    int maxSmaller =
        numbers.period().map(period -> period.start() + period.length()).orElse(heap.intValue());
    return numbers
        .game()
        .moves(heap.intValue(), maxSmaller)
        .map(left -> move(heap, left.stream().map(Integer::longValue).toList()));
  }

  private static Move<Long> move(long heap, List<Long> left) {
    long taken = heap - left.stream().mapToLong(Long::longValue).sum();
    String words =
        left.isEmpty()
            ? "take a whole pile of " + heap
            : taken == 0
                ? "split a pile of " + heap + " into " + Prose.listOf(left)
                : "take " + taken + " from a pile of " + heap + ", leaving " + Prose.listOf(left);
    List<Long> numbers =
        Stream.concat(Stream.of(heap), left.isEmpty() ? Stream.of(0L) : left.stream()).toList();
    return new Move<>(heap, left, 1, words, numbers);
  }
}
