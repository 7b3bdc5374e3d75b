package grundy.games;

import grundy.problem.Game;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.IntStream;

/**
 * Fills a few cases of a group with games from many sources: its smallest games, and each family
 * that has no case of its own there. Without them a solution could earn a group and be shown a
 * failing input that lies within its bounds.
 *
 * @param gamesPerCase the group's greatest T
 */
record AssortedGames(int gamesPerCase) {
  /** The most games to ask of one source. A chessboard has so many cells. */
  static final int PER_SOURCE = 225;

  /** The smallest games are taken for each length up to this. */
  static final int LONGEST_SMALLEST = 5;

  /** Enough for every game of a group that has few, such as the cells outside the first 10 × 10. */
  private static final int WANTED = 125;

  /** A problem allows so few games in an input only if each is long. */
  private static final int FEW = 10;

  int cases() {
    return gamesPerCase <= FEW ? 2 : (WANTED + gamesPerCase - 1) / gamesPerCase;
  }

  /** The games of one case. The sources take turns, and no game comes twice in the group. */
  List<Game> ofCase(int index, List<Iterator<? extends Game>> sources, Predicate<Game> belongs) {
    List<Game> games = new ArrayList<>();
    Set<String> seen = new HashSet<>();
    Deque<Iterator<? extends Game>> turns = new ArrayDeque<>(sources);
    while (games.size() < cases() * gamesPerCase && !turns.isEmpty()) {
      Iterator<? extends Game> source = turns.remove();
      while (source.hasNext()) {
        Game game = source.next();
        if (seen.add(game.text()) && belongs.test(game)) {
          games.add(game);
          turns.add(source);
          break;
        }
      }
    }
    return IntStream.range(0, games.size())
        .filter(place -> place % cases() == index)
        .mapToObj(games::get)
        .toList();
  }
}
