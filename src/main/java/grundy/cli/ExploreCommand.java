package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.HeapGameOptions;
import grundy.cli.options.Problems;
import grundy.engine.Engine;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.engine.explore.OwnRules;
import grundy.engine.process.SandboxMode;
import grundy.games.CatalogProblem;
import grundy.games.kit.chart.Axis;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Explorer;
import grundy.games.kit.chart.OctalExplorer;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.chart.SubtractionExplorer;
import grundy.games.theory.Subtraction;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.view.terminal.ChartText;
import java.util.List;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explore",
    description = "Tabulate small positions from a game's rules, and look for a period.")
final class ExploreCommand implements Callable<Integer> {
  private static final Reach OWN_RULES = new Reach(1, 95, 10_000);

  record Document(
      int formatVersion,
      @Nullable String problem,
      @Nullable List<Integer> subtract,
      @Nullable String octal,
      @Nullable String rules,
      @Nullable Boolean misere,
      List<Chart> charts) {}

  @Parameters(arity = "0..1", paramLabel = "PROBLEM", description = Problems.DESCRIPTION)
  private @Nullable String name;

  @Mixin private HeapGameOptions heaps = new HeapGameOptions();

  @Option(
      names = "--rules",
      paramLabel = "FILE",
      description =
          "Instead of a problem, your own game: a Java file with List<int[]> moves(int n), in which each array is the heaps that a move leaves.")
  private @Nullable String rules;

  @Option(names = "--misere", description = "With --subtract: whoever cannot move wins.")
  private boolean misere;

  @Option(names = "--up-to", paramLabel = "N", description = "Where the tables end.")
  private @Nullable Integer upTo;

  @Option(names = "--json", description = "Print the tables as JSON.")
  private boolean json;

  private final Console console;

  ExploreCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() throws InterruptedException {
    if (heaps.count() + (name == null ? 0 : 1) + (rules == null ? 0 : 1) != 1) {
      throw new UnusableInputException(
          "name either a problem or a subtraction game, an octal game or your own rules, as in explore game-of-stones, --subtract 1,3,4, --octal 0.77 or --rules Mine.java");
    }
    List<Integer> amounts = heaps.amounts();
    if (misere && amounts == null) {
      throw new UnusableInputException(
          "--misere needs --subtract, since Grundy numbers do not decide a misère game that splits");
    }
    if (name != null) {
      CatalogProblem problem = Problems.builtIn(console, name);
      print(problem.title(), problem.id(), charts(problem.model()));
    } else if (rules != null) {
      print("Your own game", null, List.of(ownChart(rules)));
    } else {
      print(
          heaps.title(),
          null,
          charts(
              amounts == null
                  ? new OctalExplorer(heaps.game())
                  : new SubtractionExplorer(new Subtraction(amounts), misere)));
    }
    return ExitStatus.OK;
  }

  private Chart ownChart(String file) throws InterruptedException {
    Axis shown = new Axis("n", 0, end(OWN_RULES));
    Submission source =
        SubmissionReader.read(
            console.workingFolder(), List.of(file), console.in(), Encoding.DETECT);
    try (Engine engine = console.openEngine(SandboxMode.AUTO)) {
      List<Integer> numbers = OwnRules.grundyNumbers(engine, source, shown.last());
      if (!engine.machine().confinement(OwnRules.LIMITS).confined()) {
        console.note("note: the rules ran unconfined, since bubblewrap does not work here");
      }
      return Chart.ofRows(
          "A heap of n, with the moves of " + Visible.line(source.files().get(0).name()),
          shown,
          Chart.grundyRows(shown, numbers::get).toArray(Chart.Row[]::new));
    }
  }

  private List<Chart> charts(Explorer explorer) {
    return explorer.charts(end(explorer.reach()));
  }

  private int end(Reach reach) {
    int end = upTo == null ? reach.usual() : upTo;
    if (end < reach.least() || end > reach.most()) {
      throw new UnusableInputException(
          ("cannot tabulate this game up to " + end + "; give --up-to a number from ")
              + (reach.least() + " to " + reach.most()));
    }
    return end;
  }

  private void print(String heading, @Nullable String problem, List<Chart> charts) {
    if (json) {
      console.printJson(
          new Document(
              1, problem, heaps.amounts(), heaps.code(), rules, misere ? true : null, charts));
    } else {
      console.out().print(ChartText.of(heading, charts, console.colours()));
    }
  }
}
