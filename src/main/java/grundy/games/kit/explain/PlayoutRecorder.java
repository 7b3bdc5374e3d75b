package grundy.games.kit.explain;

import grundy.games.kit.model.Players;
import grundy.problem.explanation.Playout;
import grundy.problem.explanation.Playout.Turn;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Writes a game down as it is played, keeping both ends of a long one. */
public final class PlayoutRecorder {
  private static final int KEPT_AT_EACH_END = 500;

  private final Players players;
  private final List<Turn> opening = new ArrayList<>();
  private final Deque<Turn> closing = new ArrayDeque<>();
  private long moves;

  public PlayoutRecorder(Players players) {
    this.players = players;
  }

  String toMove() {
    return players.after(moves);
  }

  String waiting() {
    return players.after(moves + 1);
  }

  public void add(String words, List<Long> move, String leaves) {
    add(words, move, 1, leaves, null);
  }

  public void add(String words, List<Long> move, long times, String leaves, @Nullable Long worth) {
    Turn turn = new Turn(moves + 1, toMove(), words, move, times, leaves, worth);
    moves += times;
    if (opening.size() < KEPT_AT_EACH_END) {
      opening.add(turn);
      return;
    }
    if (closing.size() == KEPT_AT_EACH_END) {
      closing.removeFirst();
    }
    closing.addLast(turn);
  }

  public Playout end(String ending) {
    List<Turn> turns = new ArrayList<>(opening);
    turns.addAll(closing);
    return new Playout(List.copyOf(turns), moves, ending);
  }
}
