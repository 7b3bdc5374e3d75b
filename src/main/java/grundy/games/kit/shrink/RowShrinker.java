package grundy.games.kit.shrink;

import grundy.games.kit.input.Ints;
import grundy.problem.Game;
import grundy.problem.Shrinker;
import java.util.List;
import java.util.function.Function;

/**
 * Shrinks a game that is nothing but a row of parts, given how to take it apart and back.
 *
 * @param asWritten makes a game of numbers in the order of its text, which is that of its weight
 */
public record RowShrinker(
    RowSteps rows,
    Function<Game, Ints> cells,
    Function<Ints, Game> shape,
    Function<Ints, Game> asWritten)
    implements Shrinker {
  public RowShrinker(RowSteps rows, Function<Game, Ints> cells, Function<Ints, Game> shape) {
    this(rows, cells, shape, shape);
  }

  @Override
  public Iterable<Game> smaller(Game game) {
    Steps<Game> steps = new Steps<>();
    steps.addAll(rows.from(cells.apply(game)), shape);
    return Steps.below(game, steps);
  }

  @Override
  public List<Game> smallest(int length, int most) {
    return rows.allows(length) ? Tuples.first(most, rows.bounds(length), asWritten) : List.of();
  }
}
