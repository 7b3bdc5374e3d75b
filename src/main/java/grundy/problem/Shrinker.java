package grundy.problem;

import java.util.List;

/** Knows which games are smaller than a given one, by {@link Weight}. */
public interface Shrinker {
  /** Valid games that are one step smaller, the boldest steps first. A game may come twice. */
  Iterable<Game> smaller(Game game);

  /**
   * The first of all valid games of one length, smallest first.
   *
   * @param length how many piles, coins or vertices, or a board's side; 1 where games have no parts
   */
  List<Game> smallest(int length, int most);
}
