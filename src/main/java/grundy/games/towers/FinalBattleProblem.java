package grundy.games.towers;

import static grundy.problem.Size.LARGE;
import static grundy.problem.Size.MAX;
import static grundy.problem.Size.SMALL;
import static grundy.problem.Size.TINY;

import grundy.games.kit.Definition;
import grundy.games.kit.Methods;
import grundy.games.kit.family.Draw;
import grundy.games.kit.family.NumberFamilies;
import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.Players;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Single;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import java.util.List;
import java.util.Map;

/** The format and the families of tower-breakers-final-battle. */
public final class FinalBattleProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..100
          repeat T
            n=2..10^18
          """);
  private static final Single.Bounds FORMAT = new Single.Bounds(INPUT.bound("n"));

  private static final long LARGE_HEIGHT = 1_000_000_000_000_000L;

  public static final Definition<Single> DEFINITION =
      new Definition<>(
          "Tower Breakers: The Final Battle",
          "Turning the question round",
          INPUT,
          FORMAT,
          List.of(),
          Methods.of(
              "int",
              "towerBreakers",
              new MethodForm.Part("n", MethodForm.Shape.NUMBER, "long", true)),
          Limits.DEFAULT,
          /* small= */ Map.of("n", 200),
          /* large= */ Map.of("n", LARGE_HEIGHT),
          FinalBattleProblem::recipes,
          FinalBattleModel::new,
          FinalBattleExplainer::new,
          FinalBattleProblem::play);

  private FinalBattleProblem() {}

  private static Playable<Single> play() {
    return new Playable<>(
        Players.NUMBERED,
        "the height, as in 7",
        draw -> new Single(draw.between(6, 11)),
        BattleState::start);
  }

  private static List<Recipe<Single>> recipes() {
    NumberFamilies heights = new NumberFamilies(FORMAT.n(), 12, 200, LARGE_HEIGHT);
    List<Long> steps = new TallestTowers().heights().stream().filter(step -> step > 1).toList();
    return List.of(
        heights.ascending().at(SMALL, SMALL),
        heights.random().at(TINY, MAX),
        heights.bounds().at(MAX),
        heights.powersOfTwo().at(MAX),
        Recipe.of(
            "any-magnitude",
            "Heights with any number of digits",
            List.of(LARGE, LARGE),
            draw -> new Single(draw.anyMagnitude(2, heights.most(draw)))),
        Recipe.of(
            "thresholds",
            "The tallest tower of each price and its two neighbours, which a double cannot tell apart",
            List.of(MAX, MAX, MAX, MAX),
            draw -> nearStep(draw, heights, steps)));
  }

  /** From the top down, since the last steps are where mistakes show. */
  private static Single nearStep(Draw draw, NumberFamilies heights, List<Long> steps) {
    List<Long> within = steps.stream().filter(step -> step <= heights.most(draw)).toList();
    int place = draw.turn(3 * within.size());
    return heights.clamped(draw, within.get(within.size() - 1 - place / 3) + place % 3 - 1);
  }
}
