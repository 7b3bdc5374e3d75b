package grundy.classroom;

import grundy.classroom.BatchSettings.Task;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.HiddenCases;
import grundy.classroom.assignment.Points;
import grundy.engine.judge.GradeResult;
import grundy.view.html.Badge;
import grundy.view.html.HtmlReport;
import grundy.view.html.ResultView;
import grundy.view.html.Templates;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;

/** The page that one person gets back. It names nobody else, and links to nothing. */
final class PersonReports {
  private record Page(
      String who, String title, String total, String stylesheet, List<Part> parts) {}

  private record Part(
      String title, Badge badge, String points, String explanation, String anchor, String html) {}

  private final HtmlReport pages = new HtmlReport();
  private final Templates templates = new Templates();
  private final BatchSettings settings;

  PersonReports(BatchSettings settings) {
    this.settings = settings;
  }

  String render(MarkRow row, List<KeyedResult> results) {
    if (settings.single() && row.adjustments().isEmpty()) {
      GradeResult whole = Objects.requireNonNull(results.get(0).result());
      GradeResult shown = shown(settings.tasks().get(0), whole);
      return pages.render(shown, view(shown, row.label() + " · "));
    }
    List<Part> parts = new ArrayList<>();
    for (Task task : settings.tasks()) {
      Mark mark = row.marks().get(parts.size());
      GradeResult whole = results.get(parts.size()).result();
      String anchor = "problem-" + (parts.size() + 1);
      String html =
          whole == null ? "" : templates.render("report/result", view(shown(task, whole), ""));
      parts.add(
          new Part(
              task.problem().title(),
              mark.badge(),
              Points.outOf(mark.points(), mark.most()),
              mark.explanation(),
              anchor,
              // Each result numbers its anchors from 1. A quote in a user's text is escaped.
              html.replaceAll(" (id=\"|href=\"#)", " $1" + anchor + "-")));
    }
    Assignment assignment = settings.assignment();
    return templates.render(
        "batch/person",
        new Page(
            row.label(),
            assignment.title(),
            Points.outOf(row.total(), assignment.maxTotal()),
            Templates.resultStylesheet(),
            parts));
  }

  private GradeResult shown(Task task, GradeResult whole) {
    if (!settings.assignment().hideCases()) {
      return whole;
    }
    String command = task.command(HiddenCases.ownSources(whole, task.problem()), false);
    return HiddenCases.hide(whole, task.problem(), command);
  }

  private ResultView view(GradeResult result, String beforeTitle) {
    ResultView view = ResultView.of(result);
    // With the seed, grundy gen would print the secret cases.
    String seed = settings.assignment().hideCases() ? "hidden" : view.seed();
    return new ResultView(
        view.badge(),
        beforeTitle + view.title(),
        view.files(),
        view.message(),
        view.tip(),
        view.figures(),
        view.game(),
        view.faultsHeading(),
        view.faultsFirst(),
        view.adaptations(),
        view.notes(),
        view.groups(),
        view.cases(),
        view.code(),
        view.command(),
        seed,
        view.sandbox(),
        view.time());
  }
}
