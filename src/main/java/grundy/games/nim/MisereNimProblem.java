package grundy.games.nim;

import static grundy.problem.Size.LARGE;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.PileFamilies;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.input.Ints;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.HeapState;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Piles;
import grundy.problem.Limits;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The format and the families of misere-nim. */
public final class MisereNimProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..100
            size[n]=1..10^9
          """);
  private static final Piles.Bounds FORMAT =
      new Piles.Bounds(INPUT.bound("n"), INPUT.bound("size"));

  /** Their product is 2^64 - 1, so its square is 1 in every integer type. */
  private static final Ints FACTORS_OF_MINUS_ONE = Ints.of(3, 5, 17, 257, 641, 65_537, 6_700_417);

  public static final Definition<Piles> DEFINITION =
      new Definition<>(
          "Misère Nim",
          "Nim with one exception",
          INPUT,
          FORMAT,
          List.of("First", "Second"),
          Methods.of("String", "misereNim", Methods.length("n"), Methods.row("s")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 10, "size", 31),
          /* large= */ Map.of("n", 50),
          MisereNimProblem::recipes,
          MisereNimModel::new,
          MisereNimExplainer::new,
          MisereNimProblem::play);

  private MisereNimProblem() {}

  private static Playable<Piles> play() {
    return new Playable<>(
        Players.ORDINAL,
        "the piles, as in 3 4 5",
        draw -> new Piles(SmallGames.row(draw, draw.between(3, 4), 1, 6)),
        game -> HeapState.nim(new MisereNimExplainer(), game.sizes()));
  }

  private static List<Recipe<Piles>> recipes() {
    PileFamilies families = PileFamilies.of(FORMAT);
    List<Recipe<Ints>> recipes = new ArrayList<>(families.recipes());
    recipes.add(families.sumOverflow());
    recipes.add(
        Recipe.of(
            "false-ones",
            "Piles that pass for all ones, by their low bits or by a product that wraps round",
            List.of(LARGE),
            draw -> passingForOnes(draw, families.sums().parts().most(draw))));
    return Recipe.mapAll(recipes, Piles::new);
  }

  /** An even number of piles with a nim-sum of 0: a loss, where as many ones would be a win. */
  private static Ints passingForOnes(Draw draw, int most) {
    int lowBitsOne = draw.bitInTurn(most - 1) + 1;
    int[] halves =
        most > 1 << 23 && draw.oneIn(4) ? FACTORS_OF_MINUS_ONE.toArray() : new int[] {lowBitsOne};
    int length = 2 * (halves.length + draw.between(0, 1));
    return draw.shuffled(Ints.from(length, i -> i / 2 < halves.length ? halves[i / 2] : 1));
  }
}
