package grundy.games.kit;

import grundy.games.kit.family.Recipe;
import grundy.games.kit.input.DeclaredInput;
import grundy.games.kit.model.RuleModel;
import grundy.games.kit.play.Playable;
import grundy.games.kit.shape.Format;
import grundy.problem.Explainer;
import grundy.problem.Game;
import grundy.problem.Limits;
import grundy.problem.MethodForm;
import java.util.List;
import java.util.Map;
import java.util.function.Supplier;

/**
 * What sets one problem apart from the others. It computes nothing until asked.
 *
 * @param technique what the problem teaches, in a few words
 * @param outcomes the words an answer can be, the first player's win first; empty for a number
 * @param small the lower upper bounds of the group "small", by the names of the numbers
 * @param large the same for the group "large"
 */
public record Definition<G extends Game>(
    String title,
    String technique,
    DeclaredInput input,
    Format<G> format,
    List<String> outcomes,
    MethodForm method,
    Limits limits,
    Map<String, Number> small,
    Map<String, Number> large,
    Supplier<List<Recipe<G>>> recipes,
    Supplier<RuleModel> model,
    Supplier<Explainer> explainer,
    Supplier<Playable<G>> play) {
  /** The limits of a problem on whose largest input an ordinary solution needs seconds. */
  public static final Limits HEAVY = Limits.DEFAULT.withCpuMillis(8_000);
}
