package grundy.games;

import grundy.games.model.RuleModel;
import grundy.games.problems.Definition;
import grundy.problem.Explainer;

/**
 * A line of the catalog: all that is known of a problem without loading it.
 *
 * @param stem names the reference's class, and starts the names of the problem's units
 */
record Listing(int day, String id, String title, String stem, String technique) {
  /** HackerRank's own name for the problem. */
  String alias() {
    return id.replace("-final-", "-the-final-") + "-1";
  }

  Definition<?> load() {
    return unit("problems", "Problem", Definition.class);
  }

  Explainer explainer() {
    return unit("explain", "Explainer", Explainer.class);
  }

  RuleModel model() {
    return unit("model", "Model", RuleModel.class);
  }

  /** Loads a unit by name, since constructor references in the list would load all 15. */
  private <T> T unit(String folder, String suffix, Class<T> type) {
    try {
      return Class.forName("grundy.games." + folder + "." + stem + suffix)
          .asSubclass(type)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load " + stem + suffix + " for the problem " + id, e);
    }
  }
}
