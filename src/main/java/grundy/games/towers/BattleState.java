package grundy.games.towers;

import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Scene;
import grundy.games.kit.shape.Single;
import grundy.io.Words;
import grundy.problem.explanation.Picture;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/**
 * The final battle in play.
 *
 * @param row the towers that Player 2 chooses from; empty while Player 1 is to split
 */
record BattleState(FinalBattleExplainer prices, long height, List<Long> row, long paid)
    implements GameState {
  /** Up to this height, every split into a row of up to {@link #MAX_OFFERED} is offered. */
  private static final int MAX_LISTED = 16;

  private static final int MAX_OFFERED = 4;

  static GameState start(Single game) {
    return new BattleState(new FinalBattleExplainer(), game.n(), List.of(), 0);
  }

  @Override
  public String prompt() {
    return row.isEmpty()
        ? "A move is the heights of two or more towers that add up to the tower's: 4 2 1 splits a tower of 7. Pay as little as you can."
        : "A move is the place k of the tower to keep, for k² coins. Earn as much as you can.";
  }

  @Override
  public List<List<Long>> moves() {
    if (!row.isEmpty()) {
      return LongStream.rangeClosed(1, row.size()).mapToObj(List::of).toList();
    }
    if (height <= MAX_LISTED) {
      return rows(height, MAX_OFFERED).filter(split -> split.size() > 1).toList();
    }
    return LongStream.rangeClosed(2, 6)
        .mapToObj(share -> List.of(height - height / share, height / share))
        .distinct()
        .toList();
  }

  private static Stream<List<Long>> rows(long height, int most) {
    Stream<List<Long>> split =
        LongStream.range(1, most == 1 ? 1 : height)
            .boxed()
            .flatMap(
                first ->
                    rows(height - first, most - 1)
                        .map(rest -> Stream.concat(Stream.of(first), rest.stream()).toList()));
    return Stream.concat(Stream.of(List.of(height)), split);
  }

  @Override
  public boolean isOver() {
    return height == 1;
  }

  @Override
  public Step play(List<Long> move) {
    if (row.isEmpty()) {
      GameState.require(move.size() > 1, "split the tower into two or more");
      long rest = height;
      for (long part : move) {
        GameState.require(part > 0, "every tower needs a height of at least 1");
        rest = Math.max(-1, rest - part);
      }
      GameState.require(rest == 0, "the heights must add up to " + height);
      return new Step(
          FinalBattleExplainer.words(height, move), new BattleState(prices, height, move, paid));
    }
    long k = move.get(0);
    GameState.require(
        move.size() == 1 && k >= 1 && k <= row.size(),
        "give one number from 1 to " + row.size() + ", the tower to keep");
    long kept = row.get((int) k - 1);
    return new Step(
        "keep tower " + k + ", of height " + kept + ", for " + Words.count(k * k, "coin"),
        new BattleState(prices, kept, List.of(), paid + k * k));
  }

  @Override
  public long value() {
    return row.isEmpty()
        ? -(paid + prices.price(height))
        : paid
            + IntStream.rangeClosed(1, row.size())
                .map(k -> k * k + prices.price(row.get(k - 1)))
                .max()
                .orElseThrow();
  }

  @Override
  public List<Long> best() {
    return row.isEmpty() ? prices.split(height) : GameState.super.best();
  }

  @Override
  public boolean hasWinner() {
    return false;
  }

  @Override
  public String ending(String mover, String other) {
    return "The height is 1. The score: "
        + mover
        + " has paid "
        + other
        + " "
        + Words.count(paid, "coin")
        + ".";
  }

  @Override
  public Scene scene() {
    List<Long> towers = row.isEmpty() ? List.of(height) : row;
    return new Scene(
        Picture.Kind.SPLIT,
        List.of(height),
        row,
        (row.isEmpty() ? "The tower: " : "The row: ")
            + Scene.list(towers.stream())
            + ". Paid so far: "
            + paid
            + ".",
        List.of(),
        IntStream.range(0, towers.size())
            .mapToObj(
                i ->
                    new Scene.Note(
                        List.of(i + 1L), "tower of " + towers.get(i), prices.price(towers.get(i))))
            .toList(),
        "A game with a score has no Grundy numbers. These are the coins that each tower has yet to cost.");
  }
}
