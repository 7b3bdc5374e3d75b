package grundy.cli;

import grundy.catalog.Catalog;
import grundy.catalog.CatalogProblem;
import grundy.fault.UnusableInputException;
import grundy.problem.Problem;

/** Turns the PROBLEM argument of any command into a problem. */
final class Problems {
  /** The help text of that argument. */
  static final String DESCRIPTION = "A problem's id, alias or title; see grundy problems.";

  private Problems() {}

  /** The problem that the user named on this console. */
  static Problem resolve(Console console, String name) {
    return Catalog.find(name);
  }

  /** As {@link #resolve}, for a command that runs programs on the bench. */
  static Problem resolve(Console console, String name, Workbench bench) {
    return resolve(console, name);
  }

  /** As {@link #resolve}, for a command that needs a statement or a starter. */
  static CatalogProblem builtIn(Console console, String name) {
    if (resolve(console, name) instanceof CatalogProblem problem) {
      return problem;
    }
    throw new UnusableInputException(
        name + " is not a built-in problem; name one that grundy problems lists");
  }
}
