package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.console.Home;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems;
import grundy.engine.compile.SourceFile;
import grundy.io.TextTable;
import grundy.io.UnusableInputException;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Headline;
import grundy.store.history.History;
import grundy.store.history.HistoryEntry;
import grundy.store.history.StoredSubmission;
import grundy.view.terminal.GradeText;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.Callable;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "history", description = "List past gradings, or show one.", sortOptions = false)
final class HistoryCommand implements Callable<Integer> {
  private static final int LISTED = 20;

  record Document(int formatVersion, long total, List<HistoryEntry> submissions) {}

  @Parameters(arity = "0..1", paramLabel = "ID", description = "The grading to show.")
  private @Nullable String id;

  @Option(names = "--source", description = "Print the source of grading ID.")
  private boolean source;

  @Option(names = "--problem", paramLabel = "PROBLEM", description = "List only this problem's.")
  private @Nullable String problem;

  @Option(names = "--limit", paramLabel = "N", description = "List the newest N; 20 by default.")
  private @Nullable String limit;

  @Option(names = "--json", description = "Print JSON.")
  private boolean json;

  private final Console console;

  HistoryCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (source && (id == null || json)) {
      throw new UnusableInputException("--source needs an ID, and cannot go with --json");
    } else if (id != null && (problem != null || limit != null)) {
      throw new UnusableInputException("--problem and --limit are for the list; drop them or ID");
    }
    Optional<History> history = History.openIfPresent(Home.of(console));
    try {
      if (id == null) {
        list(history);
      } else {
        show(find(history, id));
      }
    } finally {
      history.ifPresent(History::close);
    }
    return ExitStatus.OK;
  }

  private static StoredSubmission find(Optional<History> history, String typed) {
    if (!typed.matches("#?\\d{1,18}")) {
      throw new UnusableInputException(
          "ID is a number from grundy history, not '" + typed + "'; for a problem, use --problem");
    }
    return history
        .flatMap(open -> open.find(Long.parseLong(typed.replace("#", ""))))
        .orElseThrow(
            () ->
                new UnusableInputException(
                    "the history has no grading " + typed + "; grundy history lists them"));
  }

  private void show(StoredSubmission detail) {
    HistoryEntry entry = detail.entry();
    if (json) {
      console.printJson(detail.document());
    } else if (source) {
      printSources(detail.sources());
    } else {
      console.say(entry.id() + "  " + entry.localTime() + "  " + entry.file());
      console
          .out()
          .print(
              detail.result() == null
                  ? "It has no verdict yet; grundy serve grades it.\n"
                  : GradeText.render(detail.result(), false, console.colours()));
    }
  }

  /** Into a file or a pipe the text goes as it is, so that it compiles as it did. */
  private void printSources(List<SourceFile> files) {
    for (SourceFile file : files) {
      if (files.size() > 1) {
        console.out().println("\n// " + Visible.line(file.name()));
      }
      console.out().print(console.outIsTerminal() ? Visible.text(file.text()) : file.text());
    }
  }

  private void list(Optional<History> history) {
    String only = problem == null ? null : Problems.builtIn(console, problem).id();
    int count = limit == null ? LISTED : JudgeOptions.whole("--limit", limit, 1, 1_000_000);
    List<HistoryEntry> entries = history.map(open -> open.list(only, 0, count)).orElse(List.of());
    long total = history.map(open -> open.count(only)).orElse(0L);
    if (json) {
      console.printJson(new Document(1, total, entries));
    } else if (entries.isEmpty()) {
      console.out().println("Nothing is graded yet; start with grundy grade or grundy serve.");
    } else {
      printTable(entries);
      if (total > entries.size()) {
        String older = Words.count(total - entries.size(), "older grading");
        console.out().println("… and " + older + "; --limit N lists more");
      }
    }
  }

  private void printTable(List<HistoryEntry> entries) {
    List<List<String>> rows = new ArrayList<>();
    rows.add(List.of("ID", "When", "Problem", "Verdict", "Cases", "File"));
    for (HistoryEntry entry : entries) {
      rows.add(
          List.of(
              Long.toString(entry.id()),
              entry.localTime(),
              Visible.line(entry.problem()),
              entry.headline().map(Headline::code).orElse(entry.status()),
              entry.cases() == 0 ? "" : entry.passed() + "/" + entry.cases(),
              Visible.line(entry.file())));
    }
    TextTable.lines(rows, column -> false).forEach(console.out()::println);
  }
}
