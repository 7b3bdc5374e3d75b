package grundy.cli;

import grundy.authoring.Guessing;
import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.EncodingOption;
import grundy.cli.options.Problems;
import grundy.engine.Engine;
import grundy.engine.process.SandboxMode;
import grundy.formats.FolderSettings;
import grundy.formats.OwnProblem;
import grundy.games.CatalogProblem;
import grundy.io.UnusableInputException;
import grundy.problem.description.Description;
import java.nio.file.Files;
import java.util.Optional;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "describe",
    sortOptions = false,
    description = "Print the description of a problem's input, or guess one from its samples.")
final class DescribeCommand implements Callable<Integer> {
  record Described(int formatVersion, String input, boolean guessed) {}

  @Parameters(
      paramLabel = "PROBLEM",
      arity = "0..1",
      description = Problems.DESCRIPTION_WITH_PATH + " This folder by default.")
  private String problemName = ".";

  @Option(names = "--save", description = "Write the guess into grundy.yaml, for you to correct.")
  private boolean save;

  @Mixin private EncodingOption encoding = new EncodingOption();

  @Option(names = "--json", description = "Print the result as JSON.")
  private boolean json;

  private final Console console;

  DescribeCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    CatalogProblem builtIn = Problems.builtInOrPath(console, problemName);
    if (builtIn != null) {
      encoding.checkUnused(builtIn.id() + " is built in");
      checkSaving(false);
      return print(builtIn.description(), false);
    }
    try (Engine engine = console.openEngine(SandboxMode.AUTO)) {
      OwnProblem own = Problems.ownWithoutCases(console, problemName, engine, encoding.get());
      checkSaving(!own.isPackage() && Files.isDirectory(console.path(problemName)));
      Optional<Description> stated = own.description();
      if (stated.isPresent()) {
        if (save) {
          console.note(
              FolderSettings.FILE + " describes the input already, and was left as it is.");
        }
        return print(stated.get(), false);
      }
      Description guess = Guessing.guess(own);
      console.note(
          save
              ? "Wrote this guess into "
                  + console.show(Guessing.save(own, guess, encoding.get()))
                  + "; correct its bounds there."
              : "This is a guess from the samples; --save keeps it for you to correct.");
      return print(guess, true);
    }
  }

  private void checkSaving(boolean isFolderOfCases) {
    if (save && !isFolderOfCases) {
      throw new UnusableInputException(
          "--save writes to a folder of cases, and " + problemName + " is none; drop it");
    }
  }

  private int print(Description description, boolean guessed) {
    if (json) {
      console.printJson(new Described(1, description.text(), guessed));
    } else {
      description.text().lines().forEach(console::say);
    }
    return ExitStatus.OK;
  }
}
