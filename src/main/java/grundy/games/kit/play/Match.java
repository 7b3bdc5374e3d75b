package grundy.games.kit.play;

import grundy.games.kit.input.TypedNumbers;
import grundy.games.kit.model.Players;
import grundy.io.UnusableInputException;
import grundy.problem.lines.Contrast;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;

/**
 * A person's game against the perfect opponent, from its start to its review. It serves one thread.
 */
public final class Match {
  private static final int MAX_NUMBERS = 100;

  /** A move that was made from a position. */
  public record Turn(int number, boolean yours, List<Long> move, String words, GameState from) {
    /** "You: take 2 from pile 1." */
    public String sentence() {
      return (yours ? "You: " : "Opponent: ") + words + ".";
    }
  }

  /** The move to make, and a sentence that says what it achieves. */
  public record Hint(List<Long> move, String sentence) {}

  private final Players players;
  private final boolean second;
  private final List<Turn> turns = new ArrayList<>();
  private GameState state;

  Match(GameState start, Players players, boolean second) {
    this.state = start;
    this.players = players;
    this.second = second;
  }

  /** A move as it is typed. */
  public static String text(List<Long> move) {
    return move.stream().map(String::valueOf).collect(Collectors.joining(" "));
  }

  /** The numbers of a typed move. */
  public static List<Long> numbers(String typed) {
    List<String> words = TypedNumbers.split(typed.replace('−', '-'));
    GameState.require(
        !words.isEmpty() && words.size() <= MAX_NUMBERS,
        "a move is a line of 1 to " + MAX_NUMBERS + " numbers");
    return words.stream().map(Match::number).toList();
  }

  private static long number(String word) {
    try {
      return Long.parseLong(word);
    } catch (NumberFormatException e) {
      throw new UnusableInputException(
          Contrast.quote(word)
              + (word.matches("[-+]?\\d+") ? " is too large" : " is not a whole number"),
          e);
    }
  }

  public GameState state() {
    return state;
  }

  public List<Turn> turns() {
    return List.copyOf(turns);
  }

  /** What the problem calls the person's side. */
  public String side() {
    return second ? players.second() : players.first();
  }

  public boolean isOver() {
    return state.isOver();
  }

  private boolean isYourTurn() {
    return (turns.size() % 2 == 1) == second;
  }

  /**
   * Makes a move for whoever is to move.
   *
   * @throws UnusableInputException saying why it is illegal
   */
  public void play(List<Long> move) {
    GameState.require(!isOver(), "the game is over");
    GameState.Step step = state.play(move);
    turns.add(new Turn(turns.size() + 1, isYourTurn(), move, step.words(), state));
    state = step.next();
  }

  /** Lets the opponent move, if it is to. */
  public void answer() {
    if (!isYourTurn() && !isOver()) {
      play(Opponent.choose(state));
    }
  }

  public boolean canUndo() {
    return turns.stream().anyMatch(Turn::yours);
  }

  /** Takes back the person's last move, and the answer to it. */
  public void undo() {
    GameState.require(canUndo(), "you have made no move to take back");
    Turn undone;
    do {
      undone = turns.remove(turns.size() - 1);
    } while (!undone.yours());
    state = undone.from();
  }

  public Hint hint() {
    GameState.require(!isOver(), "the game is over");
    List<Long> move = Opponent.choose(state);
    long value = state.value();
    String outlook =
        !state.hasWinner()
            ? "With best play the score is " + Math.abs(value)
            : value > 0
                ? "You can win"
                : value == 0
                    ? "You can hold a draw"
                    : "Every move loses to perfect play. This one is hard to answer";
    return new Hint(move, outlook + ": " + described(state, move) + ".");
  }

  /** The result of a game that is over. */
  public String ending() {
    String why = state.ending(players.after(turns.size()), players.after(turns.size() + 1L));
    long value = yourValue(turns.size());
    return !state.hasWinner()
        ? why
        : why + (value > 0 ? " You win." : value < 0 ? " You lose." : " It is a draw.");
  }

  public boolean isWon() {
    return isOver() && state.hasWinner() && yourValue(turns.size()) > 0;
  }

  /** The person's first move that made the result worse. */
  public Optional<Turn> mistake() {
    return turns.stream()
        .filter(turn -> turn.yours() && yourValue(turn.number()) < yourValue(turn.number() - 1))
        .findFirst();
  }

  /** Where a game that is over was decided. */
  public String review() {
    Turn turn = mistake().orElse(null);
    if (turn == null) {
      long value = yourValue(0);
      return !state.hasWinner()
          ? "No play does better against perfect play."
          : value > 0
              ? "You never let the win go."
              : value == 0
                  ? "Neither side could force a win, and you held the draw."
                  : "No move of yours was at fault: " + side() + " loses this game from the start.";
    }
    long before = yourValue(turn.number() - 1);
    String cost =
        !state.hasWinner()
            ? "cost you " + (before - yourValue(turn.number()))
            : before > 0 ? "threw the win away" : "threw the draw away";
    return ("Move " + turn.number() + " " + cost + ": " + turn.words() + ". ")
        + ("The right move: " + described(turn.from(), turn.from().best()) + ".");
  }

  /** The person's outcome, or their score in a game without a winner, after so many moves. */
  private long yourValue(int moves) {
    long value = (moves == turns.size() ? state : turns.get(moves).from()).value();
    long yours = (moves % 2 == 1) == second ? value : -value;
    return state.hasWinner() ? Long.signum(yours) : yours;
  }

  private static String described(GameState from, List<Long> move) {
    return from.play(move).words() + " (type " + text(move) + ")";
  }
}
