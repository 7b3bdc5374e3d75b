package grundy.games.kit.family;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.input.Bound;
import grundy.games.kit.input.Ints;
import grundy.problem.Size;
import java.util.List;
import java.util.function.ToIntFunction;

/**
 * Families for a game that is a sum of parts. A random sum is nearly always a first-player win,
 * which a wrong solution also says, so most of these build a nim-sum of zero or close to it.
 */
public record SumFamilies(Bound count, PartValues parts) {
  /** The families that every such game needs. */
  public List<Recipe<Ints>> recipes() {
    return List.of(
        allSmall().at(SMALL, SMALL),
        random().at(SMALL, MAX),
        zeroSum().at(TINY, SMALL, LARGE, MAX),
        oneBitOff().at(SMALL, LARGE, MAX),
        mirrored().at(LARGE),
        equalParts().at(LARGE),
        bounds().at(LARGE, MAX),
        longThenShort().at(LARGE),
        longestText());
  }

  public Recipe<Ints> allSmall() {
    return Recipe.of(
        "all-small",
        "Every game of a few small parts, in order",
        draw ->
            SmallGames.nthRow(
                draw.serial(), draw.bySize(4, 6, 8, 10), parts.least(), parts.least() + 3));
  }

  public Recipe<Ints> random() {
    return Recipe.of(
        "random", "Uniform games", draw -> Ints.from(length(draw, 1), i -> uniform(draw)));
  }

  public Recipe<Ints> zeroSum() {
    return Recipe.of(
        "zero-sum",
        "Built to have a nim-sum of 0, without pairing parts off",
        draw -> withSum(draw, length(draw, 3), 0));
  }

  public Recipe<Ints> oneBitOff() {
    return Recipe.of(
        "one-bit-off",
        "A nim-sum of one bit, each bit in turn, among games where it is 0",
        draw -> withSum(draw, length(draw, 3), draw.oneIn(3) ? 0 : bitInTurn(draw)));
  }

  public Recipe<Ints> mirrored() {
    return Recipe.of(
        "mirrored",
        "Parts in equal pairs, with or without one more",
        draw -> {
          int length = length(draw, 2);
          Ints halves = Ints.from(length / 2 + 1, i -> parts.ofAnyValue(draw));
          return draw.shuffled(Ints.from(length, i -> halves.get(i / 2)));
        });
  }

  public Recipe<Ints> equalParts() {
    return Recipe.of(
        "all-equal",
        "One part repeated an odd or an even number of times",
        draw -> {
          int part = draw.oneIn(2) ? nearBound(draw) : parts.ofAnyValue(draw);
          return Ints.from(length(draw, 1), i -> part);
        });
  }

  public Recipe<Ints> bounds() {
    return Recipe.of(
        "bounds",
        "The fewest and the most parts, with the least and the greatest values and their"
            + " neighbours",
        draw -> {
          int length = draw.oneOf(1, 2, 3, longest(draw) - 1, longest(draw));
          Ints row = Ints.from(length, i -> nearBound(draw));
          return draw.oneIn(3) ? row : balanced(draw, row);
        });
  }

  public Recipe<Ints> longThenShort() {
    return Recipe.of(
        "long-then-short",
        "A long first-player win before each short game, to expose state left behind",
        draw ->
            draw.turn(2) == 0
                ? withSum(draw, longest(draw), bitInTurn(draw) | 1)
                : withSum(draw, draw.between(2, 3), 0));
  }

  public Recipe<Ints> longestText() {
    return Recipe.longestText(
        draw -> Ints.from(longest(draw), i -> parts.most(draw)),
        draw -> Ints.from(longest(draw), i -> parts.most(draw)).with(0, otherThanMost(draw)));
  }

  private int otherThanMost(Draw draw) {
    int part = parts.most(draw);
    while (parts.value(part) == parts.value(parts.most(draw))) {
      part--;
    }
    return part;
  }

  public Recipe<Ints> eachPart() {
    return Recipe.of(
        "each-value",
        "Every part in turn, beside another that is worth the same",
        draw -> {
          int part = parts.least() + draw.turn(parts.most(draw) - parts.least() + 1);
          return draw.shuffled(Ints.of(part, parts.withValue(draw, parts.value(part))));
        });
  }

  /** A family of parts of one kind. Most games get a part that brings their nim-sum to 0. */
  public Recipe<Ints> ofKind(
      String name, String purpose, List<Size> graded, ToIntFunction<Draw> kind) {
    return Recipe.of(
        name,
        purpose,
        graded,
        draw -> {
          Ints row = Ints.from(length(draw, 2), i -> kind.applyAsInt(draw));
          return draw.oneIn(4) ? row : balanced(draw, row);
        });
  }

  /** How many parts a game of the size being generated has. */
  public int length(Draw draw, int least) {
    return draw.length(least, longest(draw));
  }

  /** A row of at least two parts whose Grundy numbers XOR to {@code sum}. */
  public Ints withSum(Draw draw, int length, int sum) {
    while (true) {
      Ints row = Ints.from(length, i -> parts.ofAnyValue(draw));
      int place = draw.place(length);
      int last = parts.withValue(draw, sumWithout(row, place) ^ sum);
      if (last != PartValues.NONE) {
        return row.with(place, last);
      }
    }
  }

  /** The row with one part changed so that the nim-sum is 0, if a legal part can do that. */
  public Ints balanced(Draw draw, Ints row) {
    int place = draw.place(row.size());
    int part = parts.withValue(draw, sumWithout(row, place));
    return part == PartValues.NONE ? row : row.with(place, part);
  }

  private int longest(Draw draw) {
    return draw.bySize(4, 10, Math.min(100, count.high() / 2), count.high());
  }

  private int sumWithout(Ints row, int place) {
    int sum = 0;
    for (int i = 0; i < row.size(); i++) {
      sum ^= i == place ? 0 : parts.value(row.get(i));
    }
    return sum;
  }

  private int bitInTurn(Draw draw) {
    return draw.bitInTurn(parts.highestValue(draw));
  }

  private int uniform(Draw draw) {
    return draw.between(parts.least(), parts.most(draw));
  }

  private int nearBound(Draw draw) {
    int step = draw.oneOf(0, 0, 1, 2);
    return draw.oneIn(2) ? parts.least() + step : parts.most(draw) - step;
  }
}
