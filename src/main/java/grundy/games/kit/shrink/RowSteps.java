package grundy.games.kit.shrink;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import java.util.Arrays;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.function.IntPredicate;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * The steps on a row of parts. Most bugs show only while the row's nim-sum, or its total, stays as
 * it is, so many steps make up elsewhere for what they take away.
 *
 * @param width the numbers in a part: 1 for a pile, 2 for a coin
 */
public record RowSteps(Bound count, Bound value, int width) {
  /** Steps that pick two or three places are tried only among this many parts. */
  private static final int FEW = 12;

  public boolean allows(int length) {
    return count.contains(length);
  }

  public List<Bound> bounds(int length) {
    return Collections.nCopies(length * width, value);
  }

  /** Rows within the bounds. */
  public Steps<Ints> from(Ints row) {
    Steps<Ints> steps = new Steps<>();
    addDrops(steps, row);
    steps.addAll(CellSteps.allAtOnce(row, value), cells -> cells);
    addPairDrops(steps, row);
    steps.add(1, i -> sorted(row));
    steps.addAll(CellSteps.oneOrTwo(row, value), cells -> cells);
    addTrades(steps, row);
    addFewerLarger(steps, row);
    Steps<Ints> valid = new Steps<>();
    valid.addAll(steps, this::ifValid);
    return valid;
  }

  private void addDrops(Steps<Ints> steps, Ints row) {
    int parts = row.size() / width;
    steps.add(Math.min(parts, 2 * FEW), i -> keep(row, part -> part == i));
    for (int size = parts; size > 0; size = size == 1 ? 0 : (size + 1) / 2) {
      int run = size;
      int runs = (parts + run - 1) / run;
      steps.add(runs, i -> keep(row, part -> part / run != i));
      if (width == 1 && run > 1) {
        steps.add(runs, i -> fold(row, i * run, Math.min(parts, (i + 1) * run)));
      }
      if (runs > 2 && runs <= FEW) {
        steps.add(runs, i -> keep(row, part -> part / run == i));
      }
    }
  }

  /** One pile in place of several, of the size that keeps the nim-sum. */
  private static Ints fold(Ints row, int from, int to) {
    int sum = IntStream.range(from, to).map(row::get).reduce(0, (a, b) -> a ^ b);
    return Ints.from(
        row.size() - (to - from) + 1,
        i -> i == from ? sum : row.get(i < from ? i : i + to - from - 1));
  }

  private void addPairDrops(Steps<Ints> steps, Ints row) {
    int parts = row.size() / width;
    steps.add(Math.min(parts, 100), i -> withoutTwin(row, i));
    int near = Math.min(parts, 2 * FEW);
    steps.add(near, near, (i, j) -> i < j ? keep(row, part -> part != i && part != j) : null);
    int few = Math.min(parts, FEW);
    steps.add(few, few, (i, j) -> i < j ? keep(row, part -> part == i || part == j) : null);
    // Drops a part, and makes up for it in another cell: by nim-sum, by sum or by difference.
    int cells = (few - 1) * width;
    steps.add(few * width, 3 * cells, (i, j) -> absorb(row, i, j / 3, j % 3));
  }

  private Ints absorb(Ints row, int dropped, int into, int way) {
    Ints rest = keep(row, part -> part != dropped / width);
    int lost = row.get(dropped);
    int held = rest.get(into);
    return rest.with(into, way == 0 ? held ^ lost : way == 1 ? held + lost : held - lost);
  }

  /** Equal parts cancel in any sum of games. */
  private @Nullable Ints withoutTwin(Ints row, int one) {
    int[] wanted = part(row, one);
    for (int other = one + 1; other < row.size() / width; other++) {
      if (Arrays.equals(wanted, part(row, other))) {
        int twin = other;
        return keep(row, part -> part != one && part != twin);
      }
    }
    return null;
  }

  /** A total that overflows needs only a few parts, if they are as large as can be. */
  private void addFewerLarger(Steps<Ints> steps, Ints row) {
    long total = IntStream.range(0, row.size()).mapToLong(row::get).sum();
    if (width == 1 && total > Integer.MAX_VALUE) {
      long wrapped = (1L << Integer.SIZE) + (int) total;
      steps.add(
          Math.min(FEW, row.size()),
          4,
          (parts, way) -> {
            // What a total is compared with is often the number of parts.
            long lessCount = wrapped - row.size() + parts;
            return spread(List.of(parts * value.max(), total, wrapped, lessCount).get(way), parts);
          });
    }
  }

  /** The total, shared as evenly as can be. */
  private @Nullable Ints spread(long total, int parts) {
    if (parts == 0 || total > parts * value.max()) {
      return null;
    }
    long each = total / parts;
    long rest = total % parts;
    return Ints.from(parts, i -> (int) (each + (i < rest ? 1 : 0)));
  }

  /** For parts whose worth is not their size: any small part might stand in for one or two. */
  private void addTrades(Steps<Ints> steps, Ints row) {
    int parts = row.size() / width;
    if (parts > FEW / 2) {
      return;
    }
    int values = (int) Math.min(16, value.max() - value.min() + 1);
    int choices = width == 1 ? values : values * values;
    steps.add(parts, choices, (i, choice) -> replace(row, i, choice, values));
    steps.add(
        parts - 1,
        choices,
        (i, choice) -> replace(keep(row, part -> part != i + 1), i, choice, values));
  }

  private Ints replace(Ints row, int part, int choice, int values) {
    Ints changed = row.with(part * width, value.low() + choice % values);
    return width == 1 ? changed : changed.with(part * width + 1, value.low() + choice / values);
  }

  private Ints sorted(Ints row) {
    Comparator<int[]> order = Arrays::compare;
    return Ints.of(
        IntStream.range(0, row.size() / width)
            .mapToObj(i -> part(row, i))
            .sorted(order)
            .flatMapToInt(Arrays::stream)
            .toArray());
  }

  private int[] part(Ints row, int index) {
    return Ints.from(width, i -> row.get(index * width + i)).toArray();
  }

  private Ints keep(Ints row, IntPredicate part) {
    return Ints.of(
        IntStream.range(0, row.size()).filter(i -> part.test(i / width)).map(row::get).toArray());
  }

  private @Nullable Ints ifValid(Ints row) {
    return allows(row.size() / width) && CellSteps.within(row, value) ? row : null;
  }
}
