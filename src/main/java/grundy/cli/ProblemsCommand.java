package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.Home;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.store.history.History;
import grundy.store.history.HistoryException;
import grundy.store.history.Standing;
import java.io.PrintStream;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "problems", description = "List the problems by day, with what is solved.")
final class ProblemsCommand implements Callable<Integer> {
  record Entry(
      String id,
      String title,
      String alias,
      int day,
      String technique,
      boolean tried,
      boolean solved) {
    static Entry of(CatalogProblem problem, Standing standing) {
      return new Entry(
          problem.id(),
          problem.title(),
          problem.alias(),
          problem.day(),
          problem.technique(),
          standing != Standing.UNTRIED,
          standing == Standing.SOLVED);
    }
  }

  record Document(int formatVersion, List<Entry> problems) {}

  @Option(names = "--json", description = "Print the list as JSON.")
  private boolean json;

  @Option(
      names = "--techniques",
      description = "Show every problem's technique, which gives much away.")
  private boolean techniques;

  private final Console console;

  ProblemsCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    Map<String, Standing> standings = standings();
    List<Entry> entries =
        Catalog.all().stream()
            .map(
                problem ->
                    Entry.of(problem, standings.getOrDefault(problem.id(), Standing.UNTRIED)))
            .toList();
    if (json) {
      console.printJson(new Document(1, entries));
    } else {
      print(entries, console.out());
    }
    return ExitStatus.OK;
  }

  private Map<String, Standing> standings() {
    try (History history = History.openIfPresent(Home.of(console)).orElse(null)) {
      return history == null ? Map.of() : history.standings();
    } catch (HistoryException e) {
      console.note("note: what is solved is not marked: " + e.getMessage());
      return Map.of();
    }
  }

  /**
   * A row has the title until the technique is earned or asked for: both would not fit 80 columns.
   */
  private void print(List<Entry> entries, PrintStream out) {
    int idWidth = entries.stream().mapToInt(entry -> entry.id().length()).max().orElse(0);
    int day = 0;
    for (Entry entry : entries) {
      if (entry.day() != day) {
        out.println((day == 0 ? "" : "\n") + Catalog.named(entry.id()).heading());
        day = entry.day();
      }
      String padding = " ".repeat(idWidth - entry.id().length());
      String mark = entry.solved() ? "✓ " : entry.tried() ? "· " : "  ";
      out.println(
          mark
              + entry.id()
              + padding
              + "  "
              + (techniques || entry.solved() ? entry.technique() : entry.title()));
    }
    long solved = entries.stream().filter(Entry::solved).count();
    long tried = entries.stream().filter(Entry::tried).count() - solved;
    if (solved + tried > 0) {
      out.println(
          "\n✓ "
              + solved
              + " of "
              + entries.size()
              + " solved"
              + (tried == 0 ? "" : "   · " + tried + " tried"));
    }
    out.println("\nRead one:    grundy show " + entries.get(0).id());
    out.println("The theory:  grundy show --primer");
  }
}
