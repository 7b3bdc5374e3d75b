package grundy.cli.options;

import grundy.cli.console.Console;
import grundy.cli.console.Home;
import grundy.engine.Engine;
import grundy.formats.FolderSettings;
import grundy.formats.OwnProblem;
import grundy.formats.ProblemReader;
import grundy.formats.ReadOptions;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Encoding;
import grundy.io.FileCache;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import grundy.store.cache.CachedCases;
import grundy.store.cache.CaseCache;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Turns the PROBLEM argument of any command into a problem. A built-in name wins over a folder of
 * that name, and reads nothing there.
 */
public final class Problems {
  /** The help text of that argument, where only a built-in problem will do. */
  public static final String DESCRIPTION = "A problem's id, alias or title; see grundy problems.";

  /** The same, where it may be a problem of the user's own. */
  public static final String DESCRIPTION_WITH_PATH =
      "A problem's id, alias or title, or the path of a folder of cases or a problem package.";

  private static final long PACKAGE_CACHE_BYTES = 256L << 20;

  /** The problem that an argument names, and what was read of it if it is the user's own. */
  public record Resolved(Problem problem, Optional<OwnProblem> own) {
    public static Resolved of(OwnProblem own) {
      return new Resolved(own.judged(), Optional.of(own));
    }

    /** Absent unless it is a folder of cases. */
    public Optional<FolderSettings> settings() {
      return own.flatMap(OwnProblem::settings);
    }
  }

  private Problems() {}

  /** The problem that the user named. The engine knows it, and keeps its files until it closes. */
  public static Resolved resolve(Console console, String name, Engine engine, JudgeOptions judging)
      throws InterruptedException {
    return resolve(console, name, engine, judging, judging.ofFolder(console));
  }

  static Resolved resolve(
      Console console,
      String name,
      Engine engine,
      JudgeOptions judging,
      ReadOptions.OfFolder ofFolder)
      throws InterruptedException {
    CatalogProblem builtIn = builtInOrPath(console, name);
    if (builtIn != null) {
      ofFolder.checkUnused(builtIn.id());
    }
    Resolved resolved =
        builtIn != null
            ? new Resolved(cached(console, builtIn.judged()), Optional.empty())
            : Resolved.of(
                own(console, name, engine, judging.cpuMillis(), judging.encoding(), ofFolder)
                    .takingJava());
    engine.add(resolved.problem());
    return resolved;
  }

  /** The same problem, with its cases kept between commands. */
  public static Problem cached(Console console, Problem problem) {
    CaseCache cases = new CaseCache(Home.of(console).resolve("cache/cases"), CaseCache.MAX_BYTES);
    return console
        .fastStart()
        .jar()
        .map(jar -> problem.withCases(new CachedCases(problem, cases, jar)))
        .orElse(problem);
  }

  /** A time limit that the user gave spares a package deriving one. */
  public static OwnProblem own(
      Console console,
      String typed,
      Engine engine,
      Optional<Long> cpuMillis,
      Encoding encoding,
      ReadOptions.OfFolder ofFolder)
      throws InterruptedException {
    ReadOptions options =
        new ReadOptions(
            console.environment(),
            builtPrograms(console),
            cpuMillis,
            encoding,
            console::note,
            ofFolder);
    return ProblemReader.read(console.path(typed), typed, engine, options);
  }

  /** For a command that makes or describes inputs, so that the problem need have no case yet. */
  public static OwnProblem ownWithoutCases(
      Console console, String typed, Engine engine, Encoding encoding) throws InterruptedException {
    ReadOptions.OfFolder plain =
        new ReadOptions.OfFolder(Optional.empty(), Optional.empty(), /* needsCases= */ false);
    return own(console, typed, engine, Optional.empty(), encoding, plain);
  }

  static FileCache builtPrograms(Console console) {
    return new FileCache(Home.of(console).resolve("cache/packages"), PACKAGE_CACHE_BYTES);
  }

  /** For a command that needs a statement, a generator or a starter. */
  public static CatalogProblem builtIn(Console console, String name) {
    CatalogProblem builtIn = builtInOrPath(console, name);
    if (builtIn == null) {
      throw new UnusableInputException(
          name + " is not a built-in problem; name one that grundy problems lists");
    }
    return builtIn;
  }

  /** The problem as a command names it, given the path that it would have there. */
  public static String word(Problem problem, String path) {
    return problem.files().isEmpty() ? problem.id() : isPath(path) ? path : "./" + path;
  }

  /** A path as a printed command must have it, since a bare name may be a built-in problem's. */
  public static String asPath(String typed) {
    return typed.startsWith(".") || Path.of(typed).isAbsolute() ? typed : "./" + typed;
  }

  /** Null for a path. */
  public static @Nullable CatalogProblem builtInOrPath(Console console, String name) {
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
}
