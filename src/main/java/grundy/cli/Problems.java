package grundy.cli;

import grundy.engine.compile.Submission;
import grundy.formats.Facilities;
import grundy.formats.OwnProblem;
import grundy.formats.ProblemReader;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.nio.file.Files;
import java.util.Locale;
import java.util.Optional;
import java.util.concurrent.CancellationException;
import org.jspecify.annotations.Nullable;

/**
 * Turns the PROBLEM argument of any command into a problem. A built-in name wins over a folder of
 * that name, and loads nothing of {@code grundy.custom}.
 */
final class Problems {
  /** The help text of that argument, where only a built-in problem will do. */
  static final String DESCRIPTION = "A problem's id, alias or title; see grundy problems.";

  /** The same, where it may be a problem of the user's own. */
  static final String DESCRIPTION_WITH_PATH =
      "A problem's id, alias or title, or the path of a folder of cases or a problem package.";

  private Problems() {}

  /**
   * The problem that the user named, which lasts as long as the bench. A submission to it goes
   * through {@link #withIncludedFiles} and {@link #mainClass}.
   *
   * @param cpuMillis the time limit that the user gave, which spares a package deriving one
   */
  static Problem resolve(Console console, String name, Workbench bench, Optional<Long> cpuMillis) {
    CatalogProblem builtIn = builtInOrPath(console, name);
    return builtIn != null ? builtIn : read(console, name, bench, cpuMillis);
  }

  /** For a command that needs a statement, a generator or a starter. */
  static CatalogProblem builtIn(Console console, String name) {
    CatalogProblem builtIn = builtInOrPath(console, name);
    if (builtIn == null) {
      throw new UnusableInputException(
          name + " is not a built-in problem; name one that grundy problems lists");
    }
    return builtIn;
  }

  /** The problem, if it is the user's own. */
  static Optional<OwnProblem> own(Problem problem) {
    return !(problem instanceof CatalogProblem) && problem instanceof OwnProblem own
        ? Optional.of(own)
        : Optional.empty();
  }

  /** The submission with the sources that a package adds to it. */
  static Submission withIncludedFiles(Problem problem, Submission submission) {
    return own(problem).isPresent() ? own(problem).get().included().addTo(submission) : submission;
  }

  /** The class that the user chose, or else the one with which a package drives a submission. */
  static @Nullable String mainClass(Problem problem, @Nullable String chosen) {
    return chosen == null && own(problem).isPresent()
        ? own(problem).get().included().driver().orElse(null)
        : chosen;
  }

  /** The problem as a command that repeats the run names it. */
  static String word(Console console, String typed, Problem resolved) {
    if (resolved instanceof CatalogProblem) {
      return resolved.id();
    }
    String shown = SolutionOptions.shareable(console, typed);
    return isPath(shown) ? shown : "./" + shown;
  }

  /** Null for a path. */
  private static @Nullable CatalogProblem builtInOrPath(Console console, String name) {
    if (isPath(name)) {
      return null;
    }
    try {
      return Catalog.named(name);
    } catch (UnusableInputException unknown) {
      if (name.isEmpty() || !Files.exists(console.path(name))) {
        throw unknown;
      }
      return null;
    }
  }

  private static boolean isPath(String name) {
    String lowerCase = name.toLowerCase(Locale.ROOT);
    return name.contains("/")
        || name.contains("\\")
        || name.startsWith(".")
        || lowerCase.endsWith(".zip")
        || lowerCase.endsWith(".kpp");
  }

  private static Problem read(
      Console console, String typed, Workbench bench, Optional<Long> cpuMillis) {
    Facilities facilities =
        new Facilities(
            bench.machine(),
            bench.compiler(),
            console.environment(),
            Home.of(console).resolve("packages"),
            cpuMillis,
            console::note,
            bench::onClose);
    try {
      return ProblemReader.read(console.path(typed), typed, facilities);
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
      throw new CancellationException("reading " + typed + " was interrupted");
    }
  }
}
