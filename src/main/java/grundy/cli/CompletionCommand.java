package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.games.Catalog;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.AutoComplete;
import picocli.CommandLine;
import picocli.CommandLine.Command;
import picocli.CommandLine.Model.ArgSpec;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Model.PositionalParamSpec;
import picocli.CommandLine.Parameters;

@Command(
    name = "completion",
    description = "Print a completion script for bash and zsh.",
    sortOptions = false)
final class CompletionCommand implements Callable<Integer> {
  @Parameters(
      arity = "0..1",
      paramLabel = "bash|zsh",
      description = "The shell. One script serves both: source <(grundy completion)")
  private String shell = "bash";

  private final Console console;

  CompletionCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (!List.of("bash", "zsh").contains(shell)) {
      throw new UnusableInputException(
          "there is no completion for '" + shell + "'; name bash or zsh");
    }
    CommandSpec root = CommandSpec.create().name("grundy").mixinStandardHelpOptions(true);
    for (String name : Cli.COMMANDS) {
      CommandSpec described = CommandSpec.forAnnotatedObject(Cli.command(name, console));
      root.addSubcommand(described.name(), withCandidates(described));
    }
    // Without this line of picocli's, the shell offers files wherever nothing else fits.
    String script =
        AutoComplete.bash("grundy", new CommandLine(root))
            .replaceAll("(?m)^.*compopt \\+o default\\R", "");
    console.out().print(script);
    return ExitStatus.OK;
  }

  /** Values are read as strings, so their labels tell what to offer. */
  private static CommandSpec withCandidates(CommandSpec described) {
    CommandSpec spec = CommandSpec.create().name(described.name());
    spec.addOption(OptionSpec.builder("--help").usageHelp(true).build());
    for (OptionSpec option : described.options()) {
      spec.addOption(option.toBuilder().completionCandidates(candidates(option)).build());
    }
    for (PositionalParamSpec word : described.positionalParameters()) {
      spec.addPositional(word.toBuilder().completionCandidates(candidates(word)).build());
    }
    return spec;
  }

  private static @Nullable Iterable<String> candidates(ArgSpec argument) {
    String label = argument.paramLabel();
    if (label.startsWith("PROBLEM")) {
      return Catalog.problems().stream().map(Problem::id).toList();
    } else if (label.contains("|")) {
      return Stream.of(label.split("\\|", -1)).filter(word -> word.matches("[a-z]+")).toList();
    }
    Object[] constants = argument.type().getEnumConstants();
    return constants == null
        ? null
        : Stream.of(constants).map(each -> Words.lowerCase((Enum<?>) each)).toList();
  }
}
