package grundy.games.kit.explain;

import grundy.games.kit.model.Players;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.explanation.Explanation;
import grundy.problem.explanation.Passage;
import grundy.problem.explanation.Picture;
import grundy.problem.explanation.Playout;
import java.util.List;
import java.util.Optional;

/** Explains a game that is a sum of parts, by the theorem of Sprague and Grundy. */
public abstract class SumExplainer<G extends Game, P> implements Explainer {
  /** From this many equal parts on, a game played out takes them in one run of mirrored moves. */
  private static final int MIN_EQUAL_FOR_RUN = 6;

  private final Players players;

  protected SumExplainer() {
    this(Players.ORDINAL);
  }

  protected SumExplainer(Players players) {
    this.players = players;
  }

  protected abstract SumGame<P> asSum(G game);

  protected abstract List<Passage> theory(G game, SumGame<P> sum);

  /** Whether the last move wins, as Grundy numbers assume. */
  public boolean isNormalPlay() {
    return true;
  }

  /** Whether the player to move loses. */
  public boolean isLost(PartMoves<P> parts, Position<P> position) {
    return parts.nimSum(position) == 0;
  }

  public Optional<Move<P>> winningMove(PartMoves<P> parts, Position<P> position) {
    return parts.balancingMove(position);
  }

  /** The first move of a player who cannot win. */
  protected Optional<Move<P>> firstTry(PartMoves<P> parts, Position<P> position) {
    return parts.someMoves(position, 1).findFirst();
  }

  public String ending(String stuck, String other) {
    return stuck + " has no move left, so " + other + " wins.";
  }

  /** Why the first player loses, in words that give no method away. */
  protected String whyLost(PartMoves<P> parts, Position<P> position) {
    Optional<Move<P>> tried = firstTry(parts, position);
    if (tried.isEmpty()) {
      return players.first() + " has no move, and so loses.";
    }
    Move<P> move = tried.get();
    Move<P> answer = reply(parts, position.after(move), move).orElseThrow();
    String reply = answer.words().replaceFirst(" a ", answer.equals(move) ? " another " : " a ");
    return position.count(move.from()) == 1
            && parts.someMoves(position, 2).toList().equals(List.of(move))
        ? "The only move loses: " + move.words() + ". The winning reply: " + reply + "."
        : everyMoveLoses(move.words(), reply);
  }

  public static String everyMoveLoses(String tried, String reply) {
    return "Every move loses. Try one: " + tried + ". The winning reply: " + reply + ".";
  }

  @Override
  public final Explanation explain(Game game) {
    SumGame<P> sum = asSum(cast(game));
    Optional<Move<P>> move = winningMove(sum.parts(), sum.position());
    String verdict =
        move.map(winning -> players.first() + " wins: " + winning.words() + ".")
            .orElseGet(() -> whyLost(sum.parts(), sum.position()));
    return new Explanation(
        players.word(move.isPresent()),
        sum.description() + " " + verdict,
        theory(cast(game), sum),
        new Picture(sum.kind(), sum.numbers(), move.map(Move::numbers).orElse(List.of())));
  }

  @Override
  public final Playout playOut(Game game) {
    SumGame<P> sum = asSum(cast(game));
    PartMoves<P> parts = sum.parts();
    Position<P> position = sum.position();
    PlayoutRecorder recorder = new PlayoutRecorder(players);
    Optional<Move<P>> winning = winningMove(parts, position);
    for (boolean opening = true; ; opening = false) {
      if (winning.isPresent()) {
        position = play(recorder, parts, position, winning.get(), 1);
      }
      Optional<Move<P>> losing =
          opening ? firstTry(parts, position) : parts.someMoves(position, 1).findFirst();
      if (losing.isEmpty()) {
        return recorder.end(ending(recorder.toMove(), recorder.waiting()));
      }
      Move<P> move = losing.get();
      long equal = position.count(move.from());
      // A run leaves a pair behind, since mirroring to the very end would lose at misère play.
      long times = opening || equal < MIN_EQUAL_FOR_RUN ? 1 : equal / 2 * 2 - 2;
      position = play(recorder, parts, position, move, times);
      winning = times == 1 ? reply(parts, position, move) : Optional.empty();
    }
  }

  private Position<P> play(
      PlayoutRecorder recorder,
      PartMoves<P> parts,
      Position<P> position,
      Move<P> move,
      long times) {
    Position<P> next = position.after(move, times);
    Long worth = isNormalPlay() ? parts.nimSum(next) : null;
    recorder.add(move.words(), move.numbers(), times, parts.inPlay(next), worth);
    return next;
  }

  /** A winning reply that is easy to follow: the same move on an equal part, or its undoing. */
  private Optional<Move<P>> reply(PartMoves<P> parts, Position<P> position, Move<P> last) {
    if (last.into().size() == 1 && parts.grundyAfter(last) > parts.grundy(last.from())) {
      return Optional.of(parts.moveTo(last.into().get(0), parts.grundy(last.from())));
    }
    return position.count(last.from()) > 0 && isLost(parts, position.after(last))
        ? Optional.of(last)
        : winningMove(parts, position);
  }

  @SuppressWarnings("unchecked") // A problem's explainer is given only that problem's games.
  private G cast(Game game) {
    return (G) game;
  }
}
