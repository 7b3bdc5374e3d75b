package grundy.games.kit.family;

import grundy.games.kit.input.Bound;

/** Piles that are worth their size. */
public record HeapValues(Bound size) implements PartValues {
  @Override
  public int least() {
    return size.low();
  }

  @Override
  public int most(Draw draw) {
    return draw.bySize(7, 31, size.high(), size.high());
  }

  @Override
  public int value(int part) {
    return part;
  }

  @Override
  public int highestValue(Draw draw) {
    return most(draw);
  }

  @Override
  public int withValue(Draw draw, int value) {
    return value >= least() && value <= most(draw) ? value : NONE;
  }
}
