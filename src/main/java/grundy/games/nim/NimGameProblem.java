package grundy.games.nim;

import static grundy.problem.Size.LARGE;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.PileFamilies;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.family.SmallGames;
import grundy.games.kit.family.SumFamilies;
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

/** The format and the families of nim-game. */
public final class NimGameProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=1..100
            size[n]=0..100
          """);
  private static final Piles.Bounds FORMAT =
      new Piles.Bounds(INPUT.bound("n"), INPUT.bound("size"));

  public static final Definition<Piles> DEFINITION =
      new Definition<>(
          "Nim Game",
          "The nim-sum",
          INPUT,
          FORMAT,
          List.of("First", "Second"),
          Methods.of("String", "nimGame", Methods.length("n"), Methods.row("pile")),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 10, "size", 31),
          /* large= */ Map.of("n", 50),
          NimGameProblem::recipes,
          NimGameModel::new,
          NimGameExplainer::new,
          NimGameProblem::play);

  private NimGameProblem() {}

  private static Playable<Piles> play() {
    return new Playable<>(
        Players.ORDINAL,
        "the piles, as in 3 4 5",
        draw -> new Piles(SmallGames.row(draw, draw.between(3, 4), 1, 7)),
        game -> HeapState.nim(new NimGameExplainer(), game.sizes()));
  }

  private static List<Recipe<Piles>> recipes() {
    PileFamilies families = PileFamilies.of(FORMAT);

    List<Recipe<Ints>> recipes = new ArrayList<>(families.recipes());
    recipes.add(
        Recipe.of(
            "empty-piles",
            "Mostly or wholly empty piles",
            List.of(LARGE),
            draw -> mostlyEmpty(draw, families.sums())));
    return Recipe.mapAll(recipes, Piles::new);
  }

  private static Ints mostlyEmpty(Draw draw, SumFamilies sums) {
    Ints row =
        Ints.from(sums.length(draw, 2), i -> draw.oneIn(20) ? sums.parts().ofAnyValue(draw) : 0);
    return sums.balanced(draw, row).with(draw.between(0, 1), draw.between(0, 1));
  }
}
