package grundy.cli.options;

import grundy.cli.console.Console;
import grundy.engine.Engine;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.match.NamedProblems;
import grundy.formats.FolderSettings;
import grundy.formats.OwnProblem;
import grundy.formats.ProblemFinder;
import grundy.formats.ReadOptions;
import grundy.games.Catalog;
import grundy.io.FileTree;
import grundy.io.GrundyCall;
import grundy.io.Shell;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import org.apache.commons.io.FilenameUtils;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The problem and the solution that a command is called on. */
public final class SolutionOptions {
  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = Problems.DESCRIPTION_WITH_PATH + " This folder by default.")
  private String problem = ".";

  @Parameters(
      index = "1..*",
      arity = "0..*",
      paramLabel = "FILE",
      description =
          "The solution: a file, several files, a folder, or - for standard input. By default the Main.java, Solution.java or only other Java file in the problem's folder.")
  private List<String> files = new ArrayList<>();

  @Option(
      names = "--main",
      paramLabel = "CLASS",
      description = "The class whose main method to run.")
  private @Nullable String mainClass;

  @Option(
      names = "--method",
      paramLabel = "NAME",
      description = "Grade this method, called once for each game.")
  private @Nullable String methodName;

  private boolean mayBeBuiltIn;

  /** Fills in what was left out. Call it first. */
  public void complete(Console console, JudgeOptions judging) {
    if (!files.isEmpty()) {
      return;
    } else if (problem.endsWith(".java") && !Files.isDirectory(console.path(problem))) {
      files = List.of(problem);
      problem = ".";
      mayBeBuiltIn = true;
    } else if (Problems.builtInOrPath(console, problem) == null
        && Files.isDirectory(console.path(problem))) {
      files =
          FolderSettings.solutionIn(console.path(problem), problem, judging.encoding()).stream()
              .map(
                  name ->
                      problem.equals(".") && !name.startsWith("-")
                          ? name
                          : Path.of(problem, name).toString())
              .toList();
    } else {
      throw new UnusableInputException("name the solution's FILE after " + problem);
    }
  }

  public Problems.Resolved problem(
      Console console, Engine engine, JudgeOptions judging, boolean needsCases)
      throws InterruptedException {
    Optional<String> source =
        files.stream()
            .filter(file -> files.size() == 1 && file.endsWith(".java"))
            .map(file -> FilenameUtils.removeExtension(placeInProblem(console, file)))
            .findAny();
    ReadOptions.OfFolder ofFolder = judging.ofFolder(console, needsCases).forSolution(source);
    Problems.Resolved resolved;
    try {
      resolved = Problems.resolve(console, problem, engine, judging, ofFolder);
    } catch (UnusableInputException noProblemHere) {
      if (!mayBeBuiltIn || ProblemFinder.hasMarks(console.workingFolder())) {
        throw noProblemHere;
      }
      problem = builtInNamed(read(console, judging).files().get(0), noProblemHere);
      mayBeBuiltIn = false;
      resolved = Problems.resolve(console, problem, engine, judging, ofFolder);
    }
    judging.rules().checkUsed(List.of(resolved.problem()));
    resolved
        .own()
        .flatMap(OwnProblem::checkerFile)
        .ifPresent(checker -> checkIsNotSolution(console, checker));
    return resolved;
  }

  /** The file's name alone, if it lies elsewhere. */
  private String placeInProblem(Console console, String file) {
    Path home = console.path(problem).normalize();
    Path source = console.path(file).normalize();
    return source.startsWith(home)
        ? FilenameUtils.separatorsToUnix(home.relativize(source).toString())
        : FilenameUtils.getName(file);
  }

  private String builtInNamed(SourceFile source, UnusableInputException noProblemHere) {
    List<Problem> named = NamedProblems.in(source, Catalog.problems());
    if (named.size() == 1) {
      return named.get(0).id();
    }
    String file = Shell.quote(files.get(0));
    throw new UnusableInputException(
        named.isEmpty()
            ? noProblemHere.getMessage()
                + ". For a built-in problem, put its name before "
                + file
                + "; grundy problems lists them"
            : "this folder has no cases, and "
                + file
                + " could be for "
                + named.stream().map(Problem::id).collect(Collectors.joining(" or "))
                + "; put one before its name");
  }

  /** It would judge itself. */
  private void checkIsNotSolution(Console console, Path checker) {
    for (String file : files) {
      if (checker.toString().endsWith(".java")
          && FileTree.real(checker).startsWith(FileTree.real(console.path(file)))) {
        throw new UnusableInputException(
            checker.getFileName()
                + " is the problem's checker, and cannot be part of a solution; name the solution's own file, or rename it if it is no checker");
      }
    }
  }

  public Path problemPath(Console console) {
    return console.path(problem);
  }

  public Submission read(Console console, JudgeOptions judging) {
    return SubmissionReader.read(console.workingFolder(), files, console.in(), judging.encoding());
  }

  public List<String> files() {
    return files;
  }

  /** How the flags say to grade this solution. */
  public GradeOptions options(Purpose purpose, Problem named, JudgeOptions judging) {
    return GradeOptions.of(purpose, judging.limits(named))
        .withFresh(judging.fresh())
        .withJobs(judging.jobs())
        .withEntry(mainClass, methodName);
  }

  /** The start of a command that repeats the run, with each typed path as {@code path} gives it. */
  public GrundyCall call(String command, Problem named, UnaryOperator<String> path) {
    return new GrundyCall(path)
        .add(List.of(command, Problems.word(named, path.apply(problem))))
        .add(files.stream().map(path).toList())
        .option("--main", mainClass)
        .option("--method", methodName);
  }

  /** What {@code --input FILE} can follow; null if the solution came from standard input. */
  public @Nullable String debugCommand(
      Problem named, JudgeOptions judging, @Nullable String reference) {
    GrundyCall call = judging.addTo(call("grade", named, UnaryOperator.identity()), named);
    return files.contains("-") ? null : call.file("--reference", reference).text();
  }

  /**
   * Paths for a report, which gets mailed and so holds no absolute one. They lead from the working
   * folder, or from the solution's own folder if an absolute path put that elsewhere.
   */
  public UnaryOperator<String> relativePaths(Console console) {
    Path solution = console.path(files.get(0)).normalize();
    boolean elsewhere =
        Path.of(files.get(0)).isAbsolute() && !solution.startsWith(console.workingFolder());
    Path base = elsewhere ? solution.resolveSibling("") : console.workingFolder();
    return typed -> {
      if (typed.equals("-")) {
        return typed;
      }
      Path path =
          elsewhere || Path.of(typed).isAbsolute()
              ? base.relativize(console.path(typed).normalize())
              : Path.of(typed);
      return path.toString().isEmpty() || path.toString().startsWith("-")
          ? "./" + path
          : path.toString();
    };
  }
}
