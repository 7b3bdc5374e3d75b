package grundy.cli;

import grundy.batch.Mark;
import grundy.batch.Marks;
import grundy.batch.OutputFolder;
import grundy.batch.Terms;
import grundy.terminal.Sheet;
import grundy.text.Visible;
import grundy.text.Words;
import java.util.List;
import java.util.Locale;

/** What the terminal says when a batch has finished. */
final class BatchSummary {
  private static final int MOST_NAMED = 10;

  private BatchSummary() {}

  static String render(Console console, Terms terms, Marks marks, OutputFolder folder) {
    long reused = marks.all().stream().filter(Mark::reused).count();
    Sheet sheet = new Sheet(console.colours());
    sheet
        .paragraph(
            terms.problem().title()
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
                sheet.row(
                    verdict.name(),
                    String.format(Locale.ROOT, "%,5d  %s", count, Marks.titleOf(verdict))));
    List<Mark> unmarked = marks.all().stream().filter(mark -> !mark.hasVerdict()).toList();
    if (!unmarked.isEmpty()) {
      sheet.gap().paragraph("Without a verdict:");
      unmarked.stream().limit(MOST_NAMED).forEach(mark -> sheet.paragraph(line(mark)));
      if (unmarked.size() > MOST_NAMED) {
        sheet.paragraph("  and " + Words.number(unmarked.size() - MOST_NAMED) + " more");
      }
    }
    String hidden = terms.hideCases() ? " (only these hide the cases)" : "";
    return sheet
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
