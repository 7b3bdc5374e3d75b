package grundy.games.kit.family;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.input.Bound;
import grundy.games.kit.shape.Single;

/**
 * Families for a game that is one number.
 *
 * @param tiny the highest number of a tiny game
 * @param small the highest number of a small game
 * @param large the highest number of a large game
 */
public record NumberFamilies(Bound n, int tiny, int small, long large) {
  public NumberFamilies(Bound n, int tiny, int small) {
    this(n, tiny, small, n.max());
  }

  public Recipe<Single> ascending() {
    return Recipe.of(
        "ascending",
        "Every number in turn, from the least up",
        draw -> new Single(n.min() + draw.serial() % span(draw)));
  }

  public Recipe<Single> descending() {
    return Recipe.of(
        "descending",
        "Every number in turn, from the greatest down",
        draw -> new Single(most(draw) - draw.serial() % span(draw)));
  }

  public Recipe<Single> random() {
    return Recipe.of(
        "random", "Uniform numbers", draw -> new Single(draw.betweenLongs(n.min(), most(draw))));
  }

  public Recipe<Single> bounds() {
    return Recipe.of(
        "bounds",
        "The greatest and the least numbers by turns, to expose state left behind",
        draw -> {
          int step = draw.oneOf(0, 0, 1, 2, draw.between(0, 8));
          return new Single(draw.turn(2) == 0 ? most(draw) - step : n.min() + step);
        });
  }

  public Recipe<Single> powersOfTwo() {
    return Recipe.of(
        "powers-of-two",
        "Powers of two and their neighbours, where a type that is too narrow wraps round",
        draw ->
            clamped(
                draw,
                Long.highestOneBit(draw.anyMagnitude(1, most(draw))) + draw.oneOf(-1, 0, 0, 1)));
  }

  /** The nearest game to a number that may be out of bounds. */
  public Single clamped(Draw draw, long number) {
    return new Single(Math.max(n.min(), Math.min(most(draw), number)));
  }

  /** The highest number at the size being generated. */
  public long most(Draw draw) {
    return switch (draw.size()) {
      case TINY -> tiny;
      case SMALL -> small;
      case LARGE -> large;
      case MAX -> n.max();
    };
  }

  private long span(Draw draw) {
    return most(draw) - n.min() + 1;
  }
}
