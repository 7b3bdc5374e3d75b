package grundy.engine.shrink;

import grundy.io.Bytes;
import grundy.problem.Game;
import grundy.problem.Games;
import grundy.problem.Shrinker;
import grundy.problem.Weight;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Shrinks one failing input: first to fewer games, then to smaller ones. */
public final class Reducer {
  private static final int MAX_GAMES_PER_INPUT = 250;

  /** So many of each length make up the first look, which settles most bugs. */
  private static final int FIRST_LOOK = 20;

  private static final int SECOND_LOOK = 300;

  /** Games that fail only together are made smaller only when they are this few. */
  private static final int FEW_GAMES = 4;

  private final Games games;
  private final Shrinker shrinker;
  private final SeedGames seedGames;
  private final Effort effort;
  private final RunBudget attempts;
  private final GroupSearch screen;
  private final List<List<Game>> trail = new ArrayList<>();
  private List<Game> best = List.of();

  private Reducer(Games games, FailureCheck trial, Effort effort) {
    this.games = games;
    this.shrinker = games.shrinker();
    this.seedGames = new SeedGames(games);
    this.effort = effort;
    this.attempts = new RunBudget(trial, effort.cost());
    this.screen = new GroupSearch(attempts, Math.min(MAX_GAMES_PER_INPUT, seedGames.mostGames()));
  }

  /**
   * Ever smaller inputs that the trial saw fail; none if the input could not be made smaller.
   *
   * @param count how many games the input holds
   * @param suspect the one most likely to be at fault, counted from 0
   */
  public static List<List<Game>> reduce(
      Games games, FailureCheck trial, Effort effort, Bytes input, int count, int suspect)
      throws InterruptedException {
    Reducer reducer = new Reducer(games, trial, effort);
    TimeBox.run(effort.millis(), () -> reducer.reduce(input, count, suspect));
    return reducer.trail;
  }

  private void reduce(Bytes input, int count, int suspect) throws InterruptedException {
    if (count == 1 || !adopts(List.of(games.gameAt(input, suspect)))) {
      best = games.read(input);
      dropGames(suspect);
    }
    if (best.size() > 1 && best.size() <= FEW_GAMES) {
      shrinkTogether();
      // A game that fails by itself is the plainer bug.
      adoptsSmallest(effort.gamesPerLength());
    }
    if (best.size() == 1) {
      shrinkAlone();
    }
  }

  private void dropGames(int suspect) throws InterruptedException {
    if (suspect > 0 && !adoptsPart(suspect - 1, suspect + 1)) {
      adoptsPart(0, suspect + 1);
    }
    int run = best.size() / 2;
    while (run > 0 && attempts.remain()) {
      int before = best.size();
      for (int end = before; end > 0 && attempts.remain(); end -= run) {
        List<Game> rest = new ArrayList<>(best);
        rest.subList(Math.max(0, end - run), end).clear();
        if (!rest.isEmpty()) {
          adopts(rest);
        }
      }
      run = Math.min(run == 1 && best.size() < before ? 1 : run / 2, best.size() / 2);
    }
  }

  private boolean adoptsPart(int from, int to) throws InterruptedException {
    return to - from < best.size() && adopts(List.copyOf(best.subList(from, to)));
  }

  /** Steps on a long game can eat any budget, so they take turns with games from the stock. */
  private void shrinkAlone() throws InterruptedException {
    boolean tiny = adoptsSmallest(FIRST_LOOK);
    descend(effort.cost() * 3 / 4);
    tiny |= adoptsSmallest(Math.min(SECOND_LOOK, effort.gamesPerLength()));
    if (!tiny && attempts.remain()) {
      adoptsOneOf(seedGames.generated(effort.gamesPerLength(), Weight.of(best)), 0);
    }
    if (effort.gamesPerLength() > SECOND_LOOK) {
      descend(effort.cost() / 4);
      adoptsSmallest(effort.gamesPerLength());
    }
    descend(0);
  }

  private boolean adoptsSmallest(int perLength) throws InterruptedException {
    return attempts.remain() && adoptsOneOf(seedGames.smallest(perLength, Weight.of(best)), 0);
  }

  /** Takes steps while more than {@code reserve} is left to spend. */
  private void descend(int reserve) throws InterruptedException {
    boolean moved = true;
    while (moved) {
      moved = adoptsOneOf(shrinker.smaller(best.get(0)), reserve);
    }
  }

  /** Each candidate takes a run of its own here, since its neighbours are part of the failure. */
  private void shrinkTogether() throws InterruptedException {
    for (List<Game> pair : seedGames.pairs()) {
      if ((best.size() > 2 || Weight.of(pair).isBelow(Weight.of(best))) && adopts(pair)) {
        break;
      }
    }
    boolean moved = true;
    while (moved && best.size() > 1) {
      moved = false;
      for (int index = best.size() - 1; index >= 0; index--) {
        moved |= shrinksOne(index);
      }
      dropGames(0);
    }
  }

  private boolean shrinksOne(int index) throws InterruptedException {
    for (Game game : shrinker.smaller(best.get(index))) {
      List<Game> changed = new ArrayList<>(best);
      changed.set(index, game);
      if (!attempts.remain()) {
        break;
      } else if (adopts(changed)) {
        return true;
      }
    }
    return false;
  }

  private boolean adopts(List<Game> input) throws InterruptedException {
    boolean fails = attempts.run(input).fails();
    if (fails) {
      keep(input);
    }
    return fails;
  }

  private boolean adoptsOneOf(Iterable<Game> candidates, int reserve) throws InterruptedException {
    Optional<Game> found = screen.find(candidates, reserve);
    found.ifPresent(game -> keep(List.of(game)));
    return found.isPresent();
  }

  private void keep(List<Game> input) {
    best = input;
    trail.add(input);
  }
}
