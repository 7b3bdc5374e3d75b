package grundy.cli;

import grundy.classroom.BatchSettings;
import grundy.classroom.MarkRow;
import grundy.classroom.Marks;
import grundy.classroom.OutputFolder;
import grundy.cli.console.Console;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.view.terminal.ResultLayout;
import java.nio.file.Files;
import java.util.List;
import java.util.Locale;
import java.util.function.Function;

/** What the terminal says when a batch has finished. */
final class BatchSummary {
  private static final int MAX_NAMED = 10;

  private BatchSummary() {}

  static String render(Console console, Marks marks, OutputFolder folder) {
    BatchSettings settings = marks.settings();
    long reused = marks.all().stream().filter(MarkRow::reused).count();
    List<BatchSettings.Task> tasks = settings.tasks();
    ResultLayout layout = new ResultLayout(console.colours());
    settings.warnings().forEach(layout::paragraph);
    layout.paragraph(
        settings.assignment().title()
            + ": "
            + marks.size(" on ")
            + (reused == 0 ? "" : ", " + Words.number(reused) + " kept from an earlier run"));
    for (int problem = 0; problem < tasks.size(); problem++) {
      layout.gap();
      if (!settings.single()) {
        layout.headline(tasks.get(problem).problem().title());
      }
      marks
          .counts(problem)
          .forEach(
              (badge, count) ->
                  layout.row(
                      badge.code(), String.format(Locale.ROOT, "%,5d  %s", count, badge.title())));
    }
    list(layout, "Without a verdict:", marks, MarkRow::faults);
    list(layout, "Which program to grade was a guess for:", marks, MarkRow::guesses);
    list(layout, "Accepted, but wrong:", marks, MarkRow::refutations);
    if (marks.copies().any()) {
      layout
          .gap()
          .paragraph(
              "Similar programs: "
                  + Words.count(marks.copies().groups().size(), "cluster")
                  + ", side by side in the table. No mark is changed.");
    }
    layout.gap();
    marks.remarks().forEach(remark -> layout.paragraph(Visible.line(remark)));
    String hidden = settings.assignment().hideCases() ? " (only these hide the cases)" : "";
    layout
        .gap()
        .row("Table", console.show(folder.resolve(OutputFolder.INDEX)))
        .row("Marks", console.show(folder.resolve(OutputFolder.CSV)));
    if (Files.exists(folder.resolve(OutputFolder.GRADEBOOK))) {
      layout.row("Gradebook", console.show(folder.resolve(OutputFolder.GRADEBOOK)));
    }
    return layout
        .row("Reports", console.show(folder.resolve(OutputFolder.REPORTS)) + hidden)
        .row("As a ZIP", console.show(folder.resolve(OutputFolder.FEEDBACK)))
        .toString();
  }

  private static void list(
      ResultLayout layout, String heading, Marks marks, Function<MarkRow, String> remark) {
    List<MarkRow> rows = marks.all().stream().filter(row -> !remark.apply(row).isEmpty()).toList();
    if (!rows.isEmpty()) {
      layout.gap().paragraph(heading);
    }
    rows.stream()
        .limit(MAX_NAMED)
        .forEach(row -> layout.indented(row.student().withId() + ". " + remark.apply(row)));
    if (rows.size() > MAX_NAMED) {
      layout.indented("and " + Words.number(rows.size() - MAX_NAMED) + " more");
    }
  }
}
