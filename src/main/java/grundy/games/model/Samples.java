package grundy.games.model;

import grundy.games.family.Draw;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.games.shape.Single;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntFunction;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Lists of small games: all of a kind, or some at random. */
final class Samples {
  private Samples() {}

  /** Every row of this length with numbers from {@code low} to {@code high}. */
  static List<Ints> rows(int length, int low, int high) {
    List<Ints> rows = List.of(Ints.from(length, i -> low));
    for (int place = 0; place < length; place++) {
      List<Ints> longer = new ArrayList<>();
      for (Ints row : rows) {
        for (int value = low; value <= high; value++) {
          longer.add(row.with(place, value));
        }
      }
      rows = longer;
    }
    return rows;
  }

  /** The games of each size from 1 to {@code most}. */
  static <G> List<G> upTo(int most, IntFunction<Stream<G>> ofSize) {
    return IntStream.rangeClosed(1, most).boxed().flatMap(ofSize::apply).toList();
  }

  static List<Piles> allPiles(int most, int low, int high) {
    return upTo(most, length -> rows(length, low, high).stream().map(Piles::new));
  }

  static List<Single> singles(long first, long last) {
    return LongStream.rangeClosed(first, last).mapToObj(Single::new).toList();
  }

  static <G> List<G> some(int count, Supplier<G> maker) {
    return IntStream.range(0, count).mapToObj(i -> maker.get()).toList();
  }

  static List<Piles> somePiles(Draw draw, int count, int longest, int low, int high) {
    return some(count, () -> new Piles(row(draw, draw.between(2, longest), low, high)));
  }

  static Ints row(Draw draw, int length, int low, int high) {
    return Ints.from(length, i -> draw.between(low, high));
  }

  static List<Integer> list(Ints row) {
    return Arrays.stream(row.toArray()).boxed().toList();
  }
}
