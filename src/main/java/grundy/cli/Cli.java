package grundy.cli;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.Passwords;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Shutdown;
import grundy.io.UnusableInputException;
import java.io.File;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.PrintWriter;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import picocli.CommandLine;
import picocli.CommandLine.Help.Ansi;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.ParameterException;

/** Picks the command, runs it, and turns every failure into one line and a status. */
final class Cli {
  static final List<String> COMMANDS =
      List.of(
          "problems",
          "show",
          "new",
          "grade",
          "gen",
          "stress",
          "describe",
          "listen",
          "explain",
          "explore",
          "play",
          "batch",
          "history",
          "serve",
          "submit",
          "worker",
          "verify",
          "export",
          "completion",
          "doctor");

  /** What {@code --json} prints when a command fails without a result. */
  record ErrorDocument(int formatVersion, int status, String error) {}

  private Cli() {}

  static int run(Console console, String... args) {
    try {
      return execute(console, Passwords.onlyForBroker(args));
    } catch (ParameterException e) {
      return fail(console, args, ExitStatus.UNUSABLE_INPUT, wrongCall(e));
    } catch (CommandLine.ExecutionException e) {
      return fail(console, args, Objects.requireNonNullElse(e.getCause(), e));
    } catch (RuntimeException | Error e) {
      return fail(console, args, e);
    } finally {
      console.out().flush();
      console.err().flush();
    }
  }

  private static int execute(Console console, String[] args) {
    CommandSpec root = CommandSpec.create().name("grundy").version("grundy " + Console.version());
    root.usageMessage()
        .description(
            "A judge for Java solutions: to \"5 Days of Game Theory\", and to any problem of your own.")
        .footer(
            "%nStart with:  grundy problems,  grundy new nim-game,  grundy grade nim-game"
                + " FILE%nExit status: 0 accepted, 1 rejected, 2 a wrong call, 3 the judge's own"
                + " fault.");
    root.addOption(help());
    root.addOption(
        OptionSpec.builder("-V", "--version")
            .versionHelp(true)
            .description("Show the version.")
            .build());
    // Describing a command to picocli takes time, so describe only the one that is called.
    boolean named = args.length > 0 && COMMANDS.contains(args[0]);
    for (String name : named ? List.of(args[0]) : COMMANDS) {
      root.addSubcommand(
          name, CommandSpec.forAnnotatedObject(command(name, console)).addOption(help()));
    }
    CommandLine line =
        new CommandLine(root)
            .setOut(new PrintWriter(new OutputStreamWriter(console.out(), UTF_8), true))
            .setColorScheme(
                CommandLine.Help.defaultColorScheme(console.colours() ? Ansi.ON : Ansi.OFF))
            .setExpandAtFiles(false)
            .setPosixClusteredShortOptionsAllowed(false)
            .setCaseInsensitiveEnumValuesAllowed(true);
    if (args.length == 0) {
      line.usage(line.getOut());
      return ExitStatus.OK;
    }
    return new CommandLine.RunLast().execute(line.parseArgs(withDashedFiles(console, line, args)));
  }

  static Object command(String name, Console console) {
    return switch (name) {
      case "problems" -> new ProblemsCommand(console);
      case "show" -> new ShowCommand(console);
      case "new" -> new NewCommand(console);
      case "grade" -> new GradeCommand(console);
      case "gen" -> new GenCommand(console);
      case "stress" -> new StressCommand(console);
      case "describe" -> new DescribeCommand(console);
      case "explain" -> new ExplainCommand(console);
      case "explore" -> new ExploreCommand(console);
      case "play" -> new PlayCommand(console);
      case "listen" -> new ListenCommand(console);
      case "export" -> new ExportCommand(console);
      case "completion" -> new CompletionCommand(console);
      case "batch" -> new BatchCommand(console);
      case "history" -> new HistoryCommand(console);
      case "serve" -> new ServeCommand(console);
      case "submit" -> new SubmitCommand(console);
      case "worker" -> new WorkerCommand(console);
      case "verify" -> new VerifyCommand(console);
      case "doctor" -> new DoctorCommand(console);
      default -> throw new IllegalArgumentException(name);
    };
  }

  /** A word that looks like an option, is none, and names a file, is that file. */
  private static String[] withDashedFiles(Console console, CommandLine line, String[] args) {
    CommandLine command = line.getSubcommands().get(args[0]);
    String[] words = args.clone();
    for (int i = 1; command != null && i < words.length && !words[i].equals("--"); i++) {
      Map<String, OptionSpec> options = command.getCommandSpec().optionsMap();
      OptionSpec before = options.get(words[i - 1]);
      if (words[i].startsWith("-")
          && words[i].length() > 1
          && !options.containsKey(words[i])
          && (before == null || before.arity().max() == 0)
          && new File(console.workingFolder().toFile(), words[i]).exists()) {
        words[i] = "./" + words[i];
      }
    }
    return words;
  }

  private static OptionSpec help() {
    return OptionSpec.builder("-h", "--help")
        .usageHelp(true)
        .description("Show this help.")
        .build();
  }

  private static String wrongCall(ParameterException e) {
    if (e.getCause() instanceof UnusableInputException ofConverter) {
      return Reasons.of(ofConverter);
    } else if (e.getArgSpec() instanceof OptionSpec option
        && option.type().isEnum()
        && e.getValue() != null) {
      return option.longestName() + " takes " + choices(option) + ", not '" + e.getValue() + "'";
    }
    String message = Reasons.of(e);
    if (e instanceof CommandLine.UnmatchedArgumentException unmatched) {
      if (e.getCommandLine().getParent() == null && !unmatched.isUnknownOption()) {
        message = "unknown command " + unmatched.getUnmatched().get(0);
      }
      if (!unmatched.getSuggestions().isEmpty()) {
        message += " (did you mean " + unmatched.getSuggestions().get(0) + "?)";
      } else if (e.getCommandLine().getCommandSpec().findOption(Passwords.BROKER) != null
          && unmatched.getUnmatched().get(0).startsWith("amqp")) {
        message += " (did you forget " + Passwords.BROKER + "?)";
      }
    }
    return message + "; see " + e.getCommandLine().getCommandSpec().qualifiedName() + " --help";
  }

  /** The values of an enum's flag: "auto, required or off". */
  private static String choices(OptionSpec option) {
    String all = String.join(", ", option.completionCandidates()).toLowerCase(Locale.ROOT);
    return all.replaceFirst(", (?=\\w+$)", " or ");
  }

  private static int fail(Console console, String[] args, Throwable failure) {
    if (!console.variable("GRUNDY_DEBUG").isEmpty()) {
      failure.printStackTrace(console.err());
    }
    if (failure instanceof UnusableInputException unusable) {
      int status = fail(console, args, ExitStatus.UNUSABLE_INPUT, Reasons.of(failure));
      unusable.example().forEach(console::note);
      return status;
    }
    boolean foreseen =
        failure instanceof JudgeFaultException
            || failure instanceof IOException
            || failure instanceof UncheckedIOException;
    String message =
        foreseen
            ? Reasons.of(failure)
            : "internal error: " + failure + "; set GRUNDY_DEBUG=1 for the stack trace";
    return fail(console, args, ExitStatus.JUDGE_FAULT, message);
  }

  private static int fail(Console console, String[] args, int status, String message) {
    Shutdown.yieldIfBegun();
    String said = Passwords.hiddenIn(message, args);
    console.note("grundy: " + said);
    if (List.of(args).contains("--json")) {
      console.printJson(new ErrorDocument(1, status, said));
    }
    return status;
  }
}
