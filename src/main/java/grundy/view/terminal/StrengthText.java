package grundy.view.terminal;

import grundy.authoring.strength.StrengthReport;
import grundy.authoring.strength.StrengthReport.Change;
import grundy.authoring.strength.StrengthReport.Miss;
import grundy.problem.Verdict;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** The strength of a problem's cases, as the terminal shows it. */
public final class StrengthText {
  private static final int MAX_MISSES = 8;
  private static final int MAX_LINES = 8;
  private static final int WIDTH = 100;

  private StrengthText() {}

  /** {@code cure} is the command that adds cases, where there is one. */
  public static String of(StrengthReport report, @Nullable String cure, boolean colours) {
    ResultLayout layout = new ResultLayout(colours);
    report.misses().stream().limit(MAX_MISSES).forEach(miss -> add(layout, miss));
    if (report.missed() > MAX_MISSES) {
      layout
          .paragraph("… and " + (report.missed() - MAX_MISSES) + " more, which --json lists.")
          .gap();
    }
    for (StrengthReport.Uncaught each :
        Objects.requireNonNullElse(report.uncaught(), List.<StrengthReport.Uncaught>of())) {
      addChange(
              layout.headline("Undecided: " + each.file() + ":" + each.change().line()),
              each.change())
          .gap();
    }
    layout.headline(
        "Mutants: %d caught, %d missed, %d undecided"
            .formatted(report.caught(), report.missed(), report.undecided()));
    if (report.undecided() > 0) {
      layout.paragraph(
          report.uncaught() == null
              ? "An undecided one failed on no input that was tried, so it may be right."
              : "An undecided one passes every test: add one that it fails, unless it is right.");
    }
    report.notes().forEach(layout::paragraph);
    if (report.missed() > 0 && cure != null) {
      layout.gap().paragraph("To add cases that catch them: " + cure);
    }
    return layout.toString();
  }

  private static ResultLayout addChange(ResultLayout layout, Change change) {
    return layout.row("was", change.before(), 1, 2 * WIDTH).row("is", change.after(), 1, 2 * WIDTH);
  }

  private static void add(ResultLayout layout, Miss miss) {
    Change change = miss.change();
    layout.headline("Missed: " + miss.file() + (change == null ? "" : ":" + change.line()));
    if (change != null) {
      addChange(layout, change);
    }
    layout
        .row("input", miss.input(), MAX_LINES, WIDTH)
        .row("expected", miss.expected(), MAX_LINES, WIDTH);
    if (miss.verdict() == Verdict.WA) {
      layout.row("printed", miss.actual(), MAX_LINES, WIDTH);
    } else {
      layout.row(miss.verdict().name(), miss.reason());
    }
    layout.gap();
  }
}
