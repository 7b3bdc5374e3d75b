package grundy.games.theory;

import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The Grundy numbers of an octal game, searched until their period is proven.
 *
 * <p>Trying every split of every heap takes quadratic time. In many games, though, some mask of
 * bits has odd parity in nearly all the numbers, the common ones, and even parity in only a few,
 * the rare ones. Two parts XOR to a common number only if one of them is rare, so the few rare
 * heaps settle which common numbers a split can leave. The other splits are tried only until they
 * give the rare number that is asked for. The mask changes the time taken, never the result.
 */
public final class OctalNumbers {
  private static final int MIN_SEARCH = 100_000;
  private static final int MAX_SEARCH = 1_000_000;

  /** Past {@link #MIN_SEARCH}, the search ends once it has tried so many moves. */
  private static final long MAX_MOVES = 600_000_000L;

  private final Octal game;
  private final int[] takesLeavingNone;
  private final int[] takesLeavingOne;
  private final int[] takesLeavingTwo;

  /** Each heap's splits serve every digit that splits, so the last few heaps keep theirs. */
  private final Splits[] recent;

  private int[] numbers = new int[0];
  private int size;

  /** A power of two above every number so far, and so above any XOR of them. */
  private int width = 1;

  private int mask;
  private int[] rareHeaps = new int[0];
  private int rareCount;
  private long movesTried;
  private @Nullable Period period;

  /**
   * Searches until the period is proven, the heap {@code enough} is known, or it takes too long.
   */
  public OctalNumbers(Octal game, int enough) {
    this.game = game;
    takesLeavingNone = game.takes(0);
    takesLeavingOne = game.takes(1);
    takesLeavingTwo = game.takes(2);
    recent = new Splits[game.digits().size()];
    while (period == null
        && last() < Math.min(enough, MAX_SEARCH)
        && (last() < MIN_SEARCH || movesTried < MAX_MOVES)) {
      int goal = last() < MIN_SEARCH ? MIN_SEARCH : MAX_SEARCH;
      numbers = Arrays.copyOf(numbers, Math.min(goal + 1, 64 + size + size / 4));
      chooseMask();
      for (; size < numbers.length; size++) {
        numbers[size] = mex(size);
        width = Math.max(width, 2 * Integer.highestOneBit(numbers[size]));
        noteIfRare(size);
      }
      period = Period.earliest(known(), game::termsToProve).orElse(null);
    }
  }

  public Octal game() {
    return game;
  }

  /** The largest heap that was searched. */
  public int last() {
    return size - 1;
  }

  /** The numbers of the heaps from 0 to the last. */
  public List<Integer> known() {
    return Arrays.stream(numbers).boxed().toList();
  }

  public Optional<Period> period() {
    return Optional.ofNullable(period);
  }

  /** The number of a heap up to the last, or of any heap once the period is proven. */
  public int of(int heap) {
    return numbers[
        heap < size || period == null
            ? heap
            : period.start() + (heap - period.start()) % period.length()];
  }

  private int mex(int heap) {
    recent[heap % recent.length] = new Splits(heap);
    BitSet unsplit = new BitSet();
    unsplit.set(0, Arrays.binarySearch(takesLeavingNone, heap) >= 0);
    for (int take : takesLeavingOne) {
      if (take < heap) {
        unsplit.set(numbers[heap - take]);
      }
    }
    movesTried += takesLeavingOne.length;
    int number = unsplit.nextClearBit(0);
    while (splitLeaves(heap, number)) {
      number = unsplit.nextClearBit(number + 1);
    }
    return number;
  }

  /** Looks among the splits that every digit has tried, and tries more only for a rare number. */
  private boolean splitLeaves(int heap, int number) {
    for (boolean more = true; more; ) {
      more = false;
      for (int take : takesLeavingTwo) {
        if (take < heap && recent[(heap - take) % recent.length].found(number)) {
          return true;
        }
      }
      for (int take : takesLeavingTwo) {
        more |= take < heap && isRare(number) && recent[(heap - take) % recent.length].tryMore();
      }
    }
    return false;
  }

  private boolean isRare(int number) {
    return Integer.bitCount(number & mask) % 2 == 0;
  }

  private void noteIfRare(int heap) {
    if (mask != 0 && heap > 0 && isRare(numbers[heap])) {
      rareHeaps[rareCount++] = heap;
    }
  }

  /** The mask that leaves the fewest heaps rare, or 0 if none leaves few. */
  private void chooseMask() {
    int[] count = new int[width];
    Arrays.stream(numbers, 0, size).forEach(number -> count[number]++);
    int[] present = IntStream.range(0, count.length).filter(number -> count[number] > 0).toArray();
    int best = 0;
    int fewest = takesLeavingTwo.length == 0 ? 0 : size / 16;
    for (mask = 1; mask < count.length; mask++) {
      int rare = 0;
      for (int number : present) {
        rare += isRare(number) ? count[number] : 0;
      }
      if (rare < fewest) {
        best = mask;
        fewest = rare;
      }
    }
    mask = best;
    rareHeaps = new int[numbers.length];
    rareCount = 0;
    IntStream.range(0, size).forEach(this::noteIfRare);
    for (int heap = Math.max(0, size - recent.length); heap < size; heap++) {
      recent[heap % recent.length] = new Splits(heap);
    }
  }

  /** The numbers found so far among the ways to split one heap into two. */
  private final class Splits {
    private static final int TRIES_AT_ONCE = 256;

    private final int heap;
    private final boolean[] found;
    private int tried;

    Splits(int heap) {
      this.heap = heap;
      this.found = new boolean[width];
      int[] parts = numbers;
      int[] rare = rareHeaps;
      boolean[] marks = found;
      for (int i = 0, count = rareCount; i < count && rare[i] < heap; i++) {
        marks[parts[rare[i]] ^ parts[heap - rare[i]]] = true;
      }
      movesTried += rareCount;
    }

    boolean found(int number) {
      return number < found.length && found[number];
    }

    /** False once every split has been tried. */
    boolean tryMore() {
      int from = tried + 1;
      int to = Math.min(heap / 2, tried + TRIES_AT_ONCE);
      int[] parts = numbers;
      boolean[] marks = found;
      for (int smaller = from, larger = heap - from; smaller <= to; smaller++, larger--) {
        marks[parts[smaller] ^ parts[larger]] = true;
      }
      movesTried += to - tried;
      tried = to;
      return from <= to;
    }
  }
}
