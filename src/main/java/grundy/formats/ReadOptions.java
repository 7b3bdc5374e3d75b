package grundy.formats;

import grundy.formats.kattis.Rulebook;
import grundy.io.Encoding;
import grundy.io.FileCache;
import grundy.io.UnusableInputException;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * What reading a problem takes from the command that runs.
 *
 * @param environment the judge's own, for TMPDIR
 * @param cache keeps what is slow to build or measure
 * @param cpuMillis the time limit that the user gave, if any
 * @param notes takes what the user should know, a line at a time
 */
public record ReadOptions(
    Map<String, String> environment,
    FileCache cache,
    Optional<Long> cpuMillis,
    Encoding encoding,
    Consumer<String> notes,
    OfFolder ofFolder) {
  /**
   * What only a folder of cases takes. A flag wins over its key in grundy.yaml.
   *
   * @param needsCases false for a command that brings its own inputs, which leaves an input without
   *     an answer out
   * @param rules the one flag that is for a package
   * @param solution the one source that is graded, without its ending: its path in the problem's
   *     folder, or else its name
   */
  public record OfFolder(
      Optional<String> tolerance,
      Optional<Path> checker,
      boolean needsCases,
      Optional<String> solution,
      Optional<Rulebook> rules) {
    public static final OfFolder PLAIN = new OfFolder(Optional.empty(), Optional.empty(), true);

    public OfFolder(Optional<String> tolerance, Optional<Path> checker, boolean needsCases) {
      this(tolerance, checker, needsCases, Optional.empty(), Optional.empty());
    }

    public OfFolder forSolution(Optional<String> path) {
      return new OfFolder(tolerance, checker, needsCases, path, rules);
    }

    public OfFolder withRules(Optional<Rulebook> chosen) {
      return new OfFolder(tolerance, checker, needsCases, solution, chosen);
    }

    /** Refuses the flags for a problem that has its own comparison. */
    public void checkUnused(String problem) {
      if (tolerance.isPresent() || checker.isPresent()) {
        throw new UnusableInputException(
            (checker.isPresent() ? "--checker" : "--tolerance")
                + " is for a folder of cases, and "
                + problem
                + " has its own way to compare; drop the flag");
      }
    }
  }

  public ReadOptions(
      Map<String, String> environment,
      FileCache cache,
      Optional<Long> cpuMillis,
      Encoding encoding,
      Consumer<String> notes) {
    this(environment, cache, cpuMillis, encoding, notes, OfFolder.PLAIN);
  }
}
