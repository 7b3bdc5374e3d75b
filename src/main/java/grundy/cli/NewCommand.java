package grundy.cli;

import grundy.authoring.ProblemStarter;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.Problems;
import grundy.games.CatalogProblem;
import grundy.games.course.Starter;
import grundy.io.GrundyCall;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "new",
    description = "Write a starter file that lacks only the idea, or a problem to make your own.")
final class NewCommand implements Callable<Integer> {
  private static final String EXTENSION = ".java";

  record Created(int formatVersion, String problem, String file, String className, String next) {}

  record CreatedProblem(int formatVersion, String folder, List<String> files, String next) {}

  @Parameters(
      index = "0",
      arity = "0..1",
      paramLabel = "PROBLEM",
      description = Problems.DESCRIPTION)
  private @Nullable String name;

  @Parameters(
      index = "1",
      arity = "0..1",
      paramLabel = "FILE",
      description =
          "The file to write, or a folder for it; by default it is named after the problem."
              + " Nothing is ever overwritten.")
  private String typedFile = ".";

  @Option(
      names = "--problem",
      paramLabel = "DIR",
      description = "Write a small whole problem into this new folder.")
  private @Nullable String problemFolder;

  @Option(names = "--json", description = "Say what was written as JSON.")
  private boolean json;

  private final Console console;

  NewCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (name != null && problemFolder == null) {
      return writeSolution(Problems.builtIn(console, name));
    } else if (name == null && problemFolder != null && !problemFolder.isEmpty()) {
      return writeProblem(problemFolder);
    }
    throw new UnusableInputException(
        "new takes either a PROBLEM that grundy problems lists, or --problem DIR; give one");
  }

  private int writeProblem(String typed) {
    List<String> files = ProblemStarter.write(console.path(typed), typed);
    String path = Problems.asPath(typed);
    String next = GrundyCall.of("verify", path).text();
    if (json) {
      console.printJson(new CreatedProblem(1, typed, files, next));
      return ExitStatus.OK;
    }
    console.say("Wrote a problem to " + typed + ":");
    files.forEach(file -> console.say("  " + file));
    console.say("Its comments say what to change. Then add cases, and check it:");
    console.say(
        "  " + GrundyCall.of("gen", path, "--out", path.replaceFirst("/*$", "/cases")).text());
    console.say("  " + next);
    return ExitStatus.OK;
  }

  private int writeSolution(CatalogProblem problem) {
    Path file = target(problem);
    String fileName = file.getFileName().toString();
    String stem = fileName.substring(0, fileName.length() - EXTENSION.length());
    Starter starter = Starter.named(problem, stem);
    write(file, starter.source());

    String shown = console.show(file);
    String argument = shown.startsWith("-") ? "./" + shown : shown;
    String next = GrundyCall.of("grade", problem.id(), argument).text();
    if (json) {
      console.printJson(new Created(1, problem.id(), shown, starter.className(), next));
      return ExitStatus.OK;
    }
    console.say("Wrote " + shown + ".");
    if (!starter.className().equals(stem)) {
      console.say(
          "Its class is " + starter.className() + ", as Java allows no class " + stem + ".");
    }
    console.say("Write your idea in the method " + starter.methodName() + ", then run:");
    console.say("  " + next);
    return ExitStatus.OK;
  }

  private Path target(CatalogProblem problem) {
    Path path = console.path(typedFile);
    if (typedFile.endsWith("/") || Files.isDirectory(path)) {
      return path.resolve(problem.className() + EXTENSION);
    }
    String fileName = path.getFileName().toString();
    if (fileName.endsWith(EXTENSION)) {
      return path;
    }
    if (fileName.contains(".")) {
      throw new UnusableInputException(
          typedFile + " is not the name of a Java file; end it in " + EXTENSION);
    }
    return path.resolveSibling(fileName + EXTENSION);
  }

  private void write(Path file, String source) {
    if (Files.exists(file, LinkOption.NOFOLLOW_LINKS)) {
      throw new UnusableInputException(
          console.show(file) + " already exists and was left as it is; name another file");
    }
    try {
      WholeFile.makeFolder(file.resolveSibling(""));
      Files.writeString(file, source, StandardOpenOption.CREATE_NEW);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write " + console.show(file) + ": " + Reasons.of(e) + "; name another place", e);
    }
  }
}
