package grundy.games.kit.play;

import grundy.games.kit.family.Draw;
import grundy.games.kit.model.Players;
import grundy.problem.Game;
import grundy.problem.Size;
import grundy.problem.Weight;
import java.util.List;
import java.util.function.Function;

/**
 * How a problem's games are played.
 *
 * @param numbers what a person types to start a game: "the piles, as in 3 4 5"
 * @param deal makes a game that is small enough to think through
 */
public record Playable<G extends Game>(
    Players players, String numbers, Function<Draw, G> deal, Function<G, GameState> start) {
  private static final int MAX_DEALS = 500;
  private static final int MAX_NUMBERS = 40;
  private static final int MAX_TOTAL = 1_000;

  /** A small game that this side can win, and that no first move ends. */
  public G winnable(boolean second, long seed) {
    Draw draw = new Draw("play", Size.TINY, seed, 0, 1);
    G game = draw.next(deal);
    for (int deals = 1; deals < MAX_DEALS && !isWorthPlaying(start.apply(game), second); deals++) {
      game = draw.next(deal);
    }
    return game;
  }

  private static boolean isWorthPlaying(GameState state, boolean second) {
    if (!state.hasWinner()) {
      return true;
    }
    List<GameState> next = state.moves().stream().map(move -> state.play(move).next()).toList();
    return next.size() > 1
        && next.stream().noneMatch(GameState::isOver)
        && (second ? state.value() < 0 : state.value() > 0);
  }

  /** Whether it is small, and each side that cannot force a win has a real choice in it. */
  @SuppressWarnings("unchecked") // A problem is given only its own games.
  public boolean offersChoice(Game game) {
    Weight weight = Weight.of(game);
    if (weight.count() > MAX_NUMBERS || weight.total() > MAX_TOTAL) {
      return false;
    }
    GameState state = start.apply((G) game);
    long value = state.hasWinner() ? state.value() : 0;
    return (value > 0 || hasChoice(state)) && (value < 0 || hasChoice(afterBest(state)));
  }

  /** Two moves or more, and after one of them and its answer, another turn. */
  private static boolean hasChoice(GameState state) {
    return state.moves().size() > 1
        && state.moves().stream().anyMatch(move -> !afterBest(state.play(move).next()).isOver());
  }

  private static GameState afterBest(GameState state) {
    return state.isOver() ? state : state.play(state.best()).next();
  }

  /**
   * A match in which the person has not moved yet.
   *
   * @throws UnusableInputException if the game is too long to play
   */
  @SuppressWarnings("unchecked") // A problem is given only its own games.
  public Match match(Game game, boolean second) {
    return new Match(start.apply((G) game), players, second);
  }
}
