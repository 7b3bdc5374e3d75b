package grundy.problem;

/** Knows which games are smaller than a given one. */
public interface Shrinker {
  /** Valid games that are one step smaller, the boldest steps first. */
  Iterable<Game> smaller(Game game);
}
