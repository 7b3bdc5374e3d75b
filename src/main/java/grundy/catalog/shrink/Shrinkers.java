package grundy.catalog.shrink;

import grundy.catalog.shape.Format;
import grundy.problem.Shrinker;
import java.util.List;

/** Picks the shrinker of a shape. */
public final class Shrinkers {
  private Shrinkers() {}

  public static Shrinker of(Format<?> format) {
    return game -> List.of();
  }
}
