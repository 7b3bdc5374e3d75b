package grundy.cli;

import grundy.catalog.Catalog;
import grundy.catalog.CatalogProblem;
import grundy.json.Json;
import java.io.PrintStream;
import java.util.List;
import java.util.concurrent.Callable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

@Command(name = "problems", description = "List the problems by day, with what each teaches.")
final class ProblemsCommand implements Callable<Integer> {
  record Entry(String id, String title, String alias, int day, String technique) {
    static Entry of(CatalogProblem problem) {
      return new Entry(
          problem.id(), problem.title(), problem.alias(), problem.day(), problem.technique());
    }
  }

  record Document(int formatVersion, List<Entry> problems) {}

  @Option(names = "--json", description = "Print the list as JSON.")
  private boolean json;

  private final Console console;

  ProblemsCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    List<Entry> entries = Catalog.all().stream().map(Entry::of).toList();
    if (json) {
      console.out().println(Json.write(new Document(1, entries)));
    } else {
      print(entries, console.out());
    }
    return ExitStatus.OK;
  }

  /** Titles are left out: each says what its id does, and a row must fit 80 columns. */
  private static void print(List<Entry> entries, PrintStream out) {
    int idWidth = entries.stream().mapToInt(entry -> entry.id().length()).max().orElse(0);
    int day = 0;
    for (Entry entry : entries) {
      if (entry.day() != day) {
        out.println((day == 0 ? "" : "\n") + "Day " + entry.day());
        day = entry.day();
      }
      String padding = " ".repeat(idWidth - entry.id().length());
      out.println("  " + entry.id() + padding + "  " + entry.technique());
    }
    out.println("\nRead one:    grundy show " + entries.get(0).id());
    out.println("The theory:  grundy show --primer");
  }
}
