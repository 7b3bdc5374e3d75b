package grundy.cli.options;

import grundy.authoring.strength.StrengthPlan;
import grundy.authoring.strength.Strengthening;
import grundy.cli.console.Console;
import grundy.cli.console.ProgressLine;
import grundy.engine.Engine;
import grundy.engine.process.SandboxMode;
import grundy.formats.OwnProblem;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.nio.file.Files;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Model.CommandSpec;
import picocli.CommandLine.Model.OptionSpec;
import picocli.CommandLine.Option;
import picocli.CommandLine.Spec;

/** {@code gen --strengthen}, which adds cases to a folder in place of printing an input. */
public final class StrengthenOption {
  private static final String FLAG = "--strengthen";
  private static final Set<String> GOES_WITH = Set.of(FLAG, "--json", "--sandbox", "--encoding");

  record Added(int formatVersion, String problem, List<String> added, List<String> notes) {}

  @Option(
      names = FLAG,
      description =
          "Add the edges, the largest inputs, and cases for the mutants that verify --strength misses.")
  private boolean given;

  @Spec(Spec.Target.MIXEE)
  private @Nullable CommandSpec gen;

  public boolean isGiven() {
    return given;
  }

  public void run(
      Console console, String name, SandboxMode sandbox, Encoding encoding, boolean json)
      throws InterruptedException {
    check(console, name);
    try (Engine engine = console.openEngine(sandbox)) {
      OwnProblem own = Problems.ownWithoutCases(console, name, engine, encoding);
      StrengthPlan plan = plan(console, engine, own, encoding);
      Strengthening chosen;
      try (ProgressLine line = new ProgressLine(console)) {
        chosen = Strengthening.choose(engine, plan, line::show);
      }
      List<String> notes = new ArrayList<>(chosen.notes());
      List<String> added =
          chosen.addTo(own, console.path(name), notes::add).stream().map(console::show).toList();
      if (json) {
        console.printJson(new Added(1, own.judged().id(), added, notes));
      } else {
        added.forEach(file -> console.say("  " + file));
        console.say(
            added.isEmpty()
                ? "No case needed adding."
                : "Added " + Words.count(added.size(), "case") + ".");
        notes.forEach(console::say);
      }
    }
  }

  public static StrengthPlan plan(Console console, Engine engine, OwnProblem own, Encoding encoding)
      throws InterruptedException {
    return StrengthPlan.of(
        own, engine.newBuilder(Problems.builtPrograms(console), own.judged().limits()), encoding);
  }

  private void check(Console console, String name) {
    for (OptionSpec option :
        Objects.requireNonNull(gen).commandLine().getParseResult().matchedOptions()) {
      if (!GOES_WITH.contains(option.longestName())) {
        throw new UnusableInputException(
            FLAG
                + " chooses its own cases, with the folder's own reference; drop "
                + option.longestName());
      }
    }
    if (Problems.builtInOrPath(console, name) != null || Files.isRegularFile(console.path(name))) {
      throw new UnusableInputException(
          FLAG
              + " adds cases to a problem's folder, and "
              + name
              + " is none; grundy verify --strength measures its cases");
    }
  }
}
