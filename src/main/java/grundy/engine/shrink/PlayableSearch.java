package grundy.engine.shrink;

import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Weight;
import java.util.List;
import java.util.Optional;

/** Finds the smallest game on which a program fails, and in which a person has a real choice. */
public final class PlayableSearch {
  private static final int GAMES_PER_LENGTH = 200;
  private static final int GAMES_PER_INPUT = 50;
  private static final int COST = 120;

  private PlayableSearch() {}

  /** {@code failing} is the smallest game that fails, whether it can be played or not. */
  public static Optional<Game> find(Games games, FailureCheck trial, Game failing)
      throws InterruptedException {
    if (games.offersChoice(failing)) {
      return Optional.of(failing);
    }
    SeedGames seeds = new SeedGames(games);

    GroupSearch search =
        new GroupSearch(new RunBudget(trial, COST), Math.min(GAMES_PER_INPUT, seeds.mostGames()));
    Optional<Game> found =
        search.find(playable(games, seeds.smallest(GAMES_PER_LENGTH, Weight.UNBOUNDED)), 0);
    return found.isPresent()
        ? found
        : search.find(playable(games, seeds.generated(Integer.MAX_VALUE, Weight.UNBOUNDED)), 0);
  }

  private static Iterable<Game> playable(Games games, List<Game> all) {
    return () -> all.stream().filter(games::offersChoice).iterator();
  }
}
