package grundy.games.towers;

import grundy.games.kit.explain.Move;
import grundy.games.kit.explain.Position;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Notation;
import grundy.games.kit.play.Scene;
import grundy.games.kit.play.SumState;
import grundy.problem.explanation.Picture;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;

/** A move names a tower by its height, since equal towers can be too many to number. */
record TowerNotation(TowerMoves parts) implements Notation<Long> {
  /** More equal towers than this are drawn as one, with their count. */
  private static final int MAX_DRAWN = 4;

  GameState start(Position<Long> towers) {
    return new SumState<>(parts, this, towers);
  }

  @Override
  public String prompt() {
    return "A move is a tower's height and a smaller divisor of it: 6 2 "
        + (parts == TowerMoves.SPLIT
            ? "breaks a tower of 6 into towers of 2."
            : "lowers a tower of 6 to 2.");
  }

  @Override
  public List<Long> numbers(Move<Long> move) {
    return move.numbers().subList(0, 2);
  }

  @Override
  public Move<Long> read(Position<Long> position, List<Long> numbers) {
    GameState.require(numbers.size() == 2, "give two numbers, a tower's height and its new height");
    long from = numbers.get(0);
    long to = numbers.get(1);
    GameState.require(position.count(from) > 0, "no tower has the height " + from);
    GameState.require(
        to >= 1 && to < from && from % to == 0, to + " is not a smaller divisor of " + from);
    return parts.move(from, to);
  }

  @Override
  public Scene scene(Position<Long> position, String theory) {
    List<Long> heights =
        position.counts().keySet().stream().sorted(Comparator.reverseOrder()).toList();
    List<Long> drawn = new ArrayList<>();
    List<Long> copies = new ArrayList<>();
    for (long height : heights) {
      long count = position.count(height);
      int each = count > MAX_DRAWN || (height == 1 && parts == TowerMoves.SPLIT) ? 1 : (int) count;
      drawn.addAll(Collections.nCopies(each, height));
      copies.addAll(Collections.nCopies(each, count / each));
    }
    return new Scene(
        Picture.Kind.TOWERS,
        drawn,
        copies,
        "Towers: "
            + Scene.list(
                heights.stream().map(height -> position.count(height) + " of height " + height))
            + ".",
        List.of(),
        heights.stream()
            .map(
                height -> new Scene.Note(List.of(height), parts.name(height), parts.grundy(height)))
            .toList(),
        theory);
  }
}
