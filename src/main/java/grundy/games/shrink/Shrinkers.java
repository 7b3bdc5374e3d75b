package grundy.games.shrink;

import grundy.games.shape.Board;
import grundy.games.shape.Coins;
import grundy.games.shape.Format;
import grundy.games.shape.Ints;
import grundy.games.shape.Pair;
import grundy.games.shape.Piles;
import grundy.games.shape.PokerPiles;
import grundy.games.shape.Scores;
import grundy.games.shape.Single;
import grundy.games.shape.Tree;
import grundy.problem.Shrinker;

/** Picks the shrinker of a shape. */
public final class Shrinkers {
  private Shrinkers() {}

  public static Shrinker of(Format<?> format) {
    if (format instanceof Single.Bounds bounds) {
      return new SingleShrinker(bounds.n());
    } else if (format instanceof Pair.Bounds bounds) {
      return new PairShrinker(bounds);
    } else if (format instanceof Piles.Bounds bounds) {
      return new RowShrinker(
          new RowSteps(bounds.count(), bounds.size(), 1),
          game -> ((Piles) game).sizes(),
          Piles::new);
    } else if (format instanceof PokerPiles.Bounds bounds) {
      return new PokerShrinker(bounds);
    } else if (format instanceof Coins.Bounds bounds) {
      return new RowShrinker(
          new RowSteps(bounds.count(), bounds.coordinate(), 2),
          game -> ((Coins) game).coordinates(),
          Coins::new);
    } else if (format instanceof Scores.Bounds bounds) {
      return new RowShrinker(
          new RowSteps(bounds.count(), bounds.value(), 2),
          game -> interleave((Scores) game),
          Shrinkers::separate,
          Shrinkers::halve);
    } else if (format instanceof Board.Bounds bounds) {
      return new BoardShrinker(bounds);
    } else if (format instanceof Tree.Bounds bounds) {
      return new TreeShrinker(bounds.vertices());
    }
    throw new IllegalArgumentException("no shrinker for " + format.getClass().getName());
  }

  private static Ints interleave(Scores scores) {
    return Ints.from(
        2 * scores.first().size(), i -> (i % 2 == 0 ? scores.first() : scores.second()).get(i / 2));
  }

  private static Scores halve(Ints cells) {
    int length = cells.size() / 2;
    return new Scores(Ints.from(length, cells::get), Ints.from(length, i -> cells.get(length + i)));
  }

  private static Scores separate(Ints cells) {
    int length = cells.size() / 2;
    return new Scores(
        Ints.from(length, i -> cells.get(2 * i)), Ints.from(length, i -> cells.get(2 * i + 1)));
  }
}
