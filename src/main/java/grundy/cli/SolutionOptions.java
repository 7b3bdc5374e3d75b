package grundy.cli;

import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Shell;
import grundy.problem.Problem;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** The problem and the solution that a command is called on. */
final class SolutionOptions {
  @Parameters(index = "0", paramLabel = "PROBLEM", description = Problems.DESCRIPTION_WITH_PATH)
  private String problem = "";

  @Parameters(
      index = "1..*",
      arity = "1..*",
      paramLabel = "FILE",
      description = "The solution: a file, several files, a folder, or - for standard input.")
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

  /** Known once {@link #problem} has been called. */
  private @Nullable Problem resolved;

  Problem problem(Console console, Workbench bench, JudgeOptions judging) {
    resolved = Problems.resolve(console, problem, bench, judging.cpuMillis());
    return resolved;
  }

  /** With the files that the problem includes, so call {@link #problem} first. */
  Submission read(Console console) {
    Submission submission = SubmissionReader.read(console.workingFolder(), files, console.in());
    return resolved == null ? submission : Problems.withIncludedFiles(resolved, submission);
  }

  /** A reference, with the files that the problem includes if it compiles with them. */
  @Nullable Submission asReference(@Nullable Submission program) {
    return program == null || resolved == null || Problems.own(resolved).isEmpty()
        ? program
        : Problems.own(resolved).get().included().offerTo(program);
  }

  List<String> files() {
    return files;
  }

  @Nullable String mainClass() {
    return resolved == null ? mainClass : Problems.mainClass(resolved, mainClass);
  }

  @Nullable String methodName() {
    return methodName;
  }

  /** The start of a command that repeats the run. */
  List<String> words(Console console, String command, Problem named) {
    return words(command, Problems.word(console, problem, named), file -> shareable(console, file));
  }

  /** The same with whole paths, for the user's own terminal. */
  List<String> typedWords(String command, Problem named) {
    return words(command, named.games().isPresent() ? named.id() : problem, file -> file);
  }

  private List<String> words(String command, String problemWord, UnaryOperator<String> path) {
    List<String> words = new ArrayList<>(List.of("grundy", command, problemWord));
    for (String file : files) {
      words.add(path.apply(file));
    }
    if (mainClass != null) {
      words.addAll(List.of("--main", mainClass));
    }
    if (methodName != null) {
      words.addAll(List.of("--method", methodName));
    }
    return words;
  }

  /** What {@code --input FILE} can follow; null if the solution came from standard input. */
  @Nullable String debugCommand(Problem named, JudgeOptions judging) {
    List<String> words = typedWords("grade", named);
    words.addAll(judging.words(named));
    return files.contains("-") ? null : Shell.command(words);
  }

  /** A report gets mailed, so a path outside the working folder is cut down to its last name. */
  static String shareable(Console console, String typed) {
    Path shown =
        Path.of(typed).isAbsolute() ? Path.of(console.show(Path.of(typed))) : Path.of(typed);
    String text = String.valueOf(shown.isAbsolute() ? shown.getFileName() : shown);
    return text.isEmpty() || (text.startsWith("-") && !typed.equals("-")) ? "./" + text : text;
  }
}
