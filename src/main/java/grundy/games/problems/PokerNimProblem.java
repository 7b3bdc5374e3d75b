package grundy.games.problems;

import grundy.games.family.Draw;
import grundy.games.family.PileFamilies;
import grundy.games.family.Recipe;
import grundy.games.shape.Bound;
import grundy.games.shape.Ints;
import grundy.games.shape.Piles;
import grundy.games.shape.PokerPiles;
import grundy.problem.MethodForm;
import java.util.List;
import java.util.stream.Stream;

/** Nim in which a move may also add chips, a limited number of times. */
public final class PokerNimProblem implements Definition<PokerPiles> {
  private static final int ADDITIONS = 100;

  @Override
  public Bound gameCount() {
    return new Bound("T", 1, 100);
  }

  @Override
  public PokerPiles.Bounds format() {
    return new PokerPiles.Bounds(
        new Piles.Bounds(new Bound("n", 1, 100), new Bound("size", 1, 1_000_000_000)),
        new Bound("k", 1, ADDITIONS));
  }

  @Override
  public MethodForm method() {
    return Signature.method(
        "String",
        "pokerNim",
        Signature.length("n"),
        Signature.number("k"),
        Signature.array("c", MethodForm.Shape.ROW));
  }

  @Override
  public List<Recipe<PokerPiles>> recipes() {
    PileFamilies families = PileFamilies.of(format().piles());
    return Stream.concat(families.recipes().stream(), Stream.of(families.sumOverflow()))
        .map(recipe -> recipe.map(PokerNimProblem::withAdditions))
        .toList();
  }

  private static PokerPiles withAdditions(Draw draw, Ints sizes) {
    int most = draw.bySize(2, 5, ADDITIONS, ADDITIONS);
    return new PokerPiles(1 + draw.place(most), sizes);
  }
}
