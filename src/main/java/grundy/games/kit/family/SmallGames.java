package grundy.games.kit.family;

import grundy.games.kit.input.Ints;
import grundy.games.kit.shape.Piles;
import grundy.games.kit.shape.Single;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Lists of small games: all of a kind, or some at random. */
public final class SmallGames {
  private SmallGames() {}

  /** Every row of this length with numbers from {@code low} to {@code high}. */
  public static List<Ints> rows(int length, int low, int high) {
    int base = high - low + 1;
    return LongStream.range(0, (long) Math.pow(base, length))
        .mapToObj(place -> digits(place, length, low, base))
        .toList();
  }

  /**
   * The row at this place among all of up to {@code longest} numbers, shortest first, in a loop.
   */
  public static Ints nthRow(long place, int longest, int low, int high) {
    int base = high - low + 1;
    long rest = place;
    int length = 1;
    for (long rows = base; rest >= rows; rows = (long) Math.pow(base, length)) {
      rest -= rows;
      length = length % longest + 1;
    }
    return digits(rest, length, low, base);
  }

  private static Ints digits(long number, int length, int low, int base) {
    return Ints.from(
        length, i -> low + (int) (number / (long) Math.pow(base, length - 1 - i) % base));
  }

  /** The games of each size from 1 to {@code most}. */
  public static <G> List<G> upTo(int most, IntFunction<Stream<G>> ofSize) {
    return IntStream.rangeClosed(1, most).boxed().flatMap(ofSize::apply).toList();
  }

  public static List<Piles> allPiles(int most, int low, int high) {
    return upTo(most, length -> rows(length, low, high).stream().map(Piles::new));
  }

  public static List<Single> singles(long first, long last) {
    return LongStream.rangeClosed(first, last).mapToObj(Single::new).toList();
  }

  public static <G> List<G> some(int count, Supplier<G> maker) {
    return IntStream.range(0, count).mapToObj(i -> maker.get()).toList();
  }

  public static List<Piles> somePiles(Draw draw, int count, int longest, int low, int high) {
    return some(count, () -> new Piles(row(draw, draw.between(2, longest), low, high)));
  }

  public static Ints row(Draw draw, int length, int low, int high) {
    return Ints.from(length, i -> draw.between(low, high));
  }
}
