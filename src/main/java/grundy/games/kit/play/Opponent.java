package grundy.games.kit.play;

import java.util.Comparator;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/**
 * Perfect play that, without a win, leaves the other player the smallest share of right replies.
 */
final class Opponent {
  /** So many moves are weighed, each by so many replies, which bounds the work at any size. */
  private static final int SAMPLE = 32;

  private record Weighed(List<Long> move, int rightReplies, int replies) {
    double share() {
      return replies == 0 ? 1 : (double) Math.max(1, rightReplies) / replies;
    }
  }

  private Opponent() {}

  static List<Long> choose(GameState state) {
    long value = state.value();
    if (value > 0 || !state.hasWinner()) {
      return state.best();
    }
    return Stream.concat(Stream.of(state.best()), sample(state.tries()).stream())
        .filter(move -> -state.play(move).next().value() == value)
        .map(move -> weigh(move, state.play(move).next()))
        .min(
            Comparator.comparingDouble(Weighed::share)
                .thenComparingInt(weighed -> -weighed.replies()))
        .orElseThrow()
        .move();
  }

  private static Weighed weigh(List<Long> move, GameState next) {
    List<List<Long>> replies = sample(next.moves());
    int outcome = Long.signum(next.value());
    long right =
        replies.stream()
            .filter(reply -> -Long.signum(next.play(reply).next().value()) == outcome)
            .count();
    return new Weighed(move, (int) right, replies.size());
  }

  private static List<List<Long>> sample(List<List<Long>> moves) {
    int size = Math.min(SAMPLE, moves.size());
    return IntStream.range(0, size).mapToObj(i -> moves.get(i * moves.size() / size)).toList();
  }
}
