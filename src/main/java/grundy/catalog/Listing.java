package grundy.catalog;

import grundy.catalog.problems.Definition;

/**
 * A line of the catalog: all that is known of a problem without loading it.
 *
 * @param stem names the reference's class, and with "Problem" appended, the problem's unit
 */
record Listing(int day, String id, String title, String stem, String technique) {
  /** HackerRank's own name for the problem. */
  String alias() {
    return id.replace("-final-", "-the-final-") + "-1";
  }

  /** Loads the unit by name, since a constructor reference in the list would load all 15. */
  Definition<?> load() {
    try {
      return Class.forName("grundy.catalog.problems." + stem + "Problem")
          .asSubclass(Definition.class)
          .getConstructor()
          .newInstance();
    } catch (ReflectiveOperationException e) {
      throw new LinkageError("cannot load the problem " + id, e);
    }
  }
}
