package grundy.cli;

import grundy.classroom.BatchSettings;
import grundy.classroom.Mark;
import grundy.classroom.Marks;
import grundy.classroom.OutputFolder;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.view.terminal.ResultLayout;
import java.util.List;
import java.util.Locale;

/** What the terminal says when a batch has finished. */
final class BatchSummary {
  private static final int MAX_NAMED = 10;

  private BatchSummary() {}

  static String render(Console console, BatchSettings settings, Marks marks, OutputFolder folder) {
    long reused = marks.all().stream().filter(Mark::reused).count();
    ResultLayout layout = new ResultLayout(console.colours());
    if (marks.onlySamples()) {
      layout.paragraph(Marks.ONLY_SAMPLES);
    }
    layout
        .paragraph(
            settings.problem().title()
                + ": "
                + Words.count(marks.all().size(), "submission")
                + " on "
                + Words.count(marks.cases(), "case")
                + (reused == 0 ? "" : ", " + Words.number(reused) + " kept from an earlier run"))
        .gap();
    marks
        .counts()
        .forEach(
            (verdict, count) ->
                layout.row(
                    verdict.name(),
                    String.format(Locale.ROOT, "%,5d  %s", count, Marks.titleOf(verdict))));
    List<Mark> unmarked = marks.all().stream().filter(mark -> !mark.hasVerdict()).toList();
    if (!unmarked.isEmpty()) {
      layout.gap().paragraph("Without a verdict:");
      unmarked.stream().limit(MAX_NAMED).forEach(mark -> layout.paragraph(line(mark)));
      if (unmarked.size() > MAX_NAMED) {
        layout.paragraph("  and " + Words.number(unmarked.size() - MAX_NAMED) + " more");
      }
    }
    String hidden = settings.hideCases() ? " (only these hide the cases)" : "";
    return layout
        .gap()
        .row("Table", console.show(folder.resolve(OutputFolder.INDEX)))
        .row("Marks", console.show(folder.resolve(OutputFolder.CSV)))
        .row("Reports", console.show(folder.resolve(OutputFolder.REPORTS)) + hidden)
        .toString();
  }

  private static String line(Mark mark) {
    String id = mark.person().id().isEmpty() ? "" : " (" + mark.person().id() + ")";
    return Visible.line(
        "  " + Words.abridge(mark.person().name(), 60) + id + ". " + mark.message());
  }
}
