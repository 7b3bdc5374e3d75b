package grundy.games.powers;

import static grundy.games.powers.PowersRules.MODULUS;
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
import java.util.List;
import java.util.Map;

/** The format and the families of powers-game. */
public final class PowersGameProblem {
  private static final DeclaredInput INPUT =
      new DeclaredInput(
          """
          T=1..10^6
          repeat T
            n=1..10^6
          """);
  private static final int PERIOD = 8;

  private static final Single.Bounds FORMAT = new Single.Bounds(INPUT.bound("n"));

  public static final Definition<Single> DEFINITION =
      new Definition<>(
          "Powers Game",
          "Experiment, then mirror",
          INPUT,
          FORMAT,
          List.of("First", "Second"),
          Methods.of("String", "powersGame", Methods.number("n")),
          Definition.HEAVY,
          /* small= */ Map.of("n", 100),
          /* large= */ Map.of(),
          PowersGameProblem::recipes,
          PowersGameModel::new,
          PowersGameExplainer::new,
          PowersGameProblem::play);

  private PowersGameProblem() {}

  private static Playable<Single> play() {
    return new Playable<>(
        Players.ORDINAL, "n, as in 8", draw -> new Single(draw.oneOf(6, 8, 10)), SignState::start);
  }

  private static List<Recipe<Single>> recipes() {
    NumberFamilies numbers = new NumberFamilies(FORMAT.n(), 9, 100);
    return List.of(
        // At full size this is every game there is.
        numbers.ascending().at(SMALL, LARGE, MAX),
        numbers.descending().at(LARGE),
        Recipe.longestText(
            draw -> new Single(numbers.most(draw) / PERIOD * PERIOD),
            draw -> new Single(numbers.most(draw) / PERIOD * PERIOD - 1)),
        numbers.random().at(TINY, LARGE),
        numbers.bounds().at(LARGE),
        numbers.powersOfTwo().at(LARGE),
        Recipe.of(
            "multiples-of-eight",
            "The second player's wins, and numbers just off them",
            List.of(TINY, SMALL, LARGE),
            draw ->
                numbers.clamped(
                    draw, multiple(draw, numbers, PERIOD) + draw.oneOf(0, 0, 0, 0, -1, 1, 2, 4))),
        Recipe.of(
            "multiples-of-seventeen",
            "Multiples of the modulus, which is not the period, among multiples of 8",
            List.of(LARGE),
            draw -> numbers.clamped(draw, multiple(draw, numbers, draw.oneOf(MODULUS, PERIOD)))));
  }

  private static long multiple(Draw draw, NumberFamilies numbers, int factor) {
    return factor * draw.betweenLongs(1, Math.max(1, numbers.most(draw) / factor));
  }
}
