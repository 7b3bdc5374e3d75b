package grundy.games.digitsboard;

import grundy.games.kit.input.Ints;
import grundy.games.kit.shrink.CellSteps;
import grundy.games.kit.shrink.Steps;
import grundy.games.kit.shrink.Tuples;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.Collections;
import java.util.List;
import java.util.function.IntUnaryOperator;
import org.jspecify.annotations.Nullable;

/** Crops a board, takes a row and a column out of it, and lowers its digits. */
record BoardShrinker(Board.Bounds bounds) implements Shrinker {
  /** A crop, or a line to take out, is tried at this many places along each side. */
  private static final int PLACES = 4;

  @Override
  public Iterable<Game> smaller(Game game) {
    Board board = (Board) game;
    int side = board.side();
    Steps<Game> steps = new Steps<>();
    for (int size = bounds.side().low(); size < side; size++) {
      addCrops(steps, board, size);
    }
    if (side > bounds.side().min()) {
      int places = Math.min(side, 2 * PLACES);
      steps.add(
          places,
          places,
          (i, j) -> pick(board, side - 1, skip(i * side / places), skip(j * side / places)));
    }
    steps.addAll(CellSteps.allAtOnce(board.digits(), bounds.digit()), cells -> of(side, cells));
    steps.addAll(CellSteps.oneOrTwo(board.digits(), bounds.digit()), cells -> of(side, cells));
    steps.add(1, i -> pick(board, side, row -> side - 1 - row, column -> column));
    steps.add(1, i -> pick(board, side, row -> row, column -> side - 1 - column));
    return Steps.below(game, steps);
  }

  private static void addCrops(Steps<Game> steps, Board board, int size) {
    int room = board.side() - size;
    int gaps = Math.min(room, size <= 2 * PLACES ? PLACES - 1 : 1);
    steps.add(
        gaps + 1,
        gaps + 1,
        (i, j) ->
            pick(board, size, row -> row + i * room / gaps, column -> column + j * room / gaps));
  }

  private static IntUnaryOperator skip(int line) {
    return index -> index < line ? index : index + 1;
  }

  private static Board pick(Board board, int side, IntUnaryOperator row, IntUnaryOperator column) {
    return new Board(
        side,
        Ints.from(
            side * side, i -> board.digit(row.applyAsInt(i / side), column.applyAsInt(i % side))));
  }

  private @Nullable Game of(int side, Ints digits) {
    return CellSteps.within(digits, bounds.digit()) ? new Board(side, digits) : null;
  }

  @Override
  public List<Game> smallest(int side, int most) {
    if (!bounds.side().contains(side)) {
      return List.of();
    }
    return Tuples.first(
        most, Collections.nCopies(side * side, bounds.digit()), digits -> new Board(side, digits));
  }
}
