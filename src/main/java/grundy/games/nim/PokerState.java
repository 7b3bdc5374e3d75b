package grundy.games.nim;

import grundy.games.kit.input.Ints;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.HeapState;
import grundy.games.kit.play.Scene;
import java.util.ArrayList;
import java.util.List;

/**
 * Poker Nim in play, where a negative amount is an addition.
 *
 * @param mine how often the player to move may still add to each pile
 * @param added how many additions both players have made
 */
record PokerState(HeapState piles, Ints mine, Ints theirs, int added) implements GameState {
  private static final long MAX_ADDED = 1_000_000_000;
  private static final int MAX_OFFERED = 3;

  /** A loser stops adding once the game has seen so many additions, which only delay its end. */
  private static final int MAX_DELAYS = 2;

  static GameState start(PokerPiles game) {
    Ints each = Ints.from(game.sizes().size(), pile -> game.additions());
    return new PokerState(HeapState.nim(new PokerNimExplainer(), game.sizes()), each, each, 0);
  }

  @Override
  public String prompt() {
    return piles.prompt() + " A negative amount adds chips.";
  }

  @Override
  public List<List<Long>> moves() {
    return withAdditions(piles.moves());
  }

  @Override
  public List<List<Long>> tries() {
    return added < MAX_DELAYS ? withAdditions(piles.tries()) : piles.tries();
  }

  private List<List<Long>> withAdditions(List<List<Long>> takes) {
    List<List<Long>> moves = new ArrayList<>(takes);
    for (int pile = 0; pile < mine.size() && !takes.isEmpty(); pile++) {
      for (int chips = 1; chips <= MAX_OFFERED && mine.get(pile) > 0; chips++) {
        moves.add(piles.move(pile, -chips));
      }
    }
    return moves;
  }

  @Override
  public Step play(List<Long> move) {
    int pile = piles.pileOf(move);
    long amount = move.get(move.size() - 1);
    GameState.require(amount != 0, "a move must take or add at least one chip");
    if (amount > 0) {
      Step taken = piles.play(move);
      return new Step(taken.words(), after((HeapState) taken.next(), mine, added));
    }
    GameState.require(mine.get(pile) > 0, "you have used up your additions to " + piles.name(pile));
    GameState.require(amount >= -MAX_ADDED, "a move may add up to " + MAX_ADDED + " chips");
    long size = piles.sizes().get(pile) - amount;
    return new Step(
        "add " + -amount + " to " + piles.name(pile) + ", making " + size,
        after(piles.with(pile, size), mine.with(pile, mine.get(pile) - 1), added + 1));
  }

  private PokerState after(HeapState left, Ints moversLeft, int additions) {
    return new PokerState(left, /* mine= */ theirs, /* theirs= */ moversLeft, additions);
  }

  @Override
  public long value() {
    return piles.value();
  }

  @Override
  public List<Long> best() {
    return piles.best();
  }

  @Override
  public String ending(String mover, String other) {
    return piles.ending(mover, other);
  }

  @Override
  public Scene scene() {
    Scene nim = piles.scene();
    String additions =
        isOver()
            ? ""
            : " Your additions left: "
                + Scene.list(mine.list().stream())
                + ". The opponent's: "
                + Scene.list(theirs.list().stream())
                + ".";
    return new Scene(
        nim.kind(),
        nim.position(),
        nim.marks(),
        nim.summary() + additions,
        nim.diagram(),
        nim.notes(),
        nim.theory());
  }
}
