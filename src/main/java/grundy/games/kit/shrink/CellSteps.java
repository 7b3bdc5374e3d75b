package grundy.games.kit.shrink;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import java.util.Arrays;
import java.util.List;
import java.util.function.IntUnaryOperator;

/** Steps that lower numbers and keep their count. They may leave the bounds. */
public final class CellSteps {
  /** Each number is lowered in every way only when there are this few. */
  private static final int FEW = 16;

  private CellSteps() {}

  public static boolean within(Ints cells, Bound bound) {
    return Arrays.stream(cells.toArray()).allMatch(bound::contains);
  }

  /** All numbers at once. A column of bits can go from every pile without upsetting the others. */
  public static Steps<Ints> allAtOnce(Ints cells, Bound bound) {
    int least = bound.low();
    int[] distinct = Arrays.stream(cells.toArray()).sorted().distinct().toArray();
    int bits = Integer.SIZE - Integer.numberOfLeadingZeros(distinct[distinct.length - 1]);
    Steps<Ints> steps = new Steps<>();
    steps.add(3, i -> map(cells, cell -> least + i));
    steps.add(2, i -> map(cells, cell -> least + i + Arrays.binarySearch(distinct, cell)));
    steps.add(bits, bit -> map(cells, cell -> Math.max(least, cell >> (bits - bit))));
    steps.add(bits, bit -> map(cells, cell -> Math.max(least, cell & ((1 << bit) - 1))));
    steps.add(bits, bit -> map(cells, cell -> Math.max(least, cell & ~(1 << bit))));
    steps.add(bits, bit -> map(cells, cell -> cell - (1 << bit)));
    for (int size = cells.size() / 2; size > 1 && size * FEW >= cells.size(); size /= 2) {
      addFlattening(steps, cells, least, size);
    }
    if (distinct.length <= FEW) {
      for (int old : distinct) {
        List<Long> lower = LowerValues.than(old, least);
        steps.add(lower.size(), i -> map(cells, c -> c == old ? lower.get(i).intValue() : c));
      }
    }
    return steps;
  }

  /** One number, or two in step with each other. */
  public static Steps<Ints> oneOrTwo(Ints cells, Bound bound) {
    int least = bound.low();
    int count = cells.size();
    Steps<Ints> steps = new Steps<>();
    for (int size = count / FEW; size > 0; size /= 2) {
      addFlattening(steps, cells, least, size);
    }
    if (count > FEW) {
      steps.add(count, i -> cells.with(i, cells.get(i) / 2));
      steps.add(count, i -> cells.with(i, cells.get(i) - 1));
      return steps;
    }
    Steps<Ints> pairs = new Steps<>();
    for (int index = 0; index < count; index++) {
      int one = index;
      List<Long> lower = LowerValues.than(cells.get(one), least);
      steps.add(lower.size(), i -> cells.with(one, lower.get(i).intValue()));
      pairs.add(
          lower.size(),
          2 * count,
          (i, j) -> j / 2 == one ? null : lowerTwo(cells, one, lower.get(i).intValue(), j));
    }
    steps.addAll(pairs, lowered -> lowered);
    return steps;
  }

  /** The partner follows so as to keep the nim-sum, or else the difference. */
  private static Ints lowerTwo(Ints cells, int one, int to, int partnerAndWay) {
    int partner = partnerAndWay / 2;
    int from = cells.get(one);
    int held = cells.get(partner);
    return cells
        .with(one, to)
        .with(partner, partnerAndWay % 2 == 0 ? held ^ from ^ to : held - from + to);
  }

  private static void addFlattening(Steps<Ints> steps, Ints cells, int least, int run) {
    steps.add(
        (cells.size() + run - 1) / run,
        2,
        (i, up) -> Ints.from(cells.size(), at -> at / run == i ? least + up : cells.get(at)));
  }

  private static Ints map(Ints cells, IntUnaryOperator change) {
    return Ints.from(cells.size(), i -> change.applyAsInt(cells.get(i)));
  }
}
