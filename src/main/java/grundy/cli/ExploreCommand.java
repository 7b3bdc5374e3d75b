package grundy.cli;

import grundy.games.CatalogProblem;
import grundy.games.kit.chart.Chart;
import grundy.games.kit.chart.Explorer;
import grundy.games.kit.chart.Reach;
import grundy.games.kit.chart.SubtractionExplorer;
import grundy.games.theory.Subtraction;
import grundy.io.Json;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.view.terminal.ChartText;
import java.util.List;
import java.util.SortedSet;
import java.util.TreeSet;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "explore",
    description = "Tabulate small positions from a game's rules, and look for a period.")
final class ExploreCommand implements Callable<Integer> {
  private static final int LARGEST_AMOUNT = 1000;

  record Document(
      int formatVersion,
      @Nullable String problem,
      @Nullable List<Integer> subtract,
      List<Chart> charts) {}

  @Parameters(arity = "0..1", paramLabel = "PROBLEM", description = Problems.DESCRIPTION)
  private @Nullable String name;

  @Option(
      names = "--subtract",
      paramLabel = "A,B,…",
      description = "Instead of a problem, one heap from which a move takes one of these amounts.")
  private @Nullable String subtract;

  @Option(names = "--up-to", paramLabel = "N", description = "Where the tables end.")
  private @Nullable Integer upTo;

  @Option(names = "--json", description = "Print the tables as JSON.")
  private boolean json;

  private final Console console;

  ExploreCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (name != null && subtract == null) {
      CatalogProblem problem = Problems.builtIn(console, name);
      print(problem.title(), new Document(1, problem.id(), null, charts(problem.model())));
    } else if (name == null && subtract != null) {
      List<Integer> amounts = amounts(subtract);
      Explorer explorer = new SubtractionExplorer(new Subtraction(amounts));
      print("A subtraction game", new Document(1, null, amounts, charts(explorer)));
    } else {
      throw new UnusableInputException(
          "name either a problem or a subtraction game, as in explore game-of-stones or explore"
              + " --subtract 1,3,4");
    }
    return ExitStatus.OK;
  }

  private List<Chart> charts(Explorer explorer) {
    Reach reach = explorer.reach();
    int end = upTo == null ? reach.usual() : upTo;
    if (end < reach.least() || end > reach.most()) {
      throw new UnusableInputException(
          ("cannot tabulate this game up to " + end + "; give --up-to a number from ")
              + (reach.least() + " to " + reach.most()));
    }
    return explorer.charts(end);
  }

  private static List<Integer> amounts(String typed) {
    SortedSet<Integer> amounts = new TreeSet<>();
    for (String word : typed.strip().split("\\s*,\\s*|\\s+", -1)) {
      if (!word.matches("0*[1-9]\\d{0,8}") || Integer.parseInt(word) > LARGEST_AMOUNT) {
        throw new UnusableInputException(
            ("a move cannot take \"" + Words.abridge(word, 40) + "\"; give --subtract whole")
                + (" numbers from 1 to " + LARGEST_AMOUNT + ", as in 1,3,4"));
      }
      amounts.add(Integer.valueOf(word));
    }
    return List.copyOf(amounts);
  }

  private void print(String heading, Document document) {
    console
        .out()
        .print(
            json
                ? Json.write(document) + "\n"
                : ChartText.of(heading, document.charts(), console.colours()));
  }
}
