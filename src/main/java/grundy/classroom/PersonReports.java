package grundy.classroom;

import grundy.classroom.roster.Person;
import grundy.engine.compile.SourceFile;
import grundy.engine.judge.GradeResult;
import grundy.io.Words;
import grundy.view.html.HtmlReport;
import grundy.view.html.ResultView;
import java.util.List;

/** The page that one person gets back. It names nobody else, and links to nothing. */
final class PersonReports {
  private final HtmlReport pages = new HtmlReport();
  private final BatchSettings settings;

  PersonReports(BatchSettings settings) {
    this.settings = settings;
  }

  String render(Person person, GradeResult whole) {
    // A package's driver can hold its secrets too.
    List<SourceFile> own =
        whole.sources().stream()
            .filter(file -> !settings.problem().includedSources().containsKey(file.name()))
            .toList();
    List<String> files = own.stream().map(SourceFile::name).toList();
    GradeResult result =
        settings.hideCases() ? HiddenCases.hide(whole, own, settings.command(files, false)) : whole;
    ResultView view = ResultView.of(result);
    String who = Words.abridge(person.name(), 100);
    // With the seed, grundy gen would print the secret cases.
    String seed = settings.hideCases() ? "hidden" : view.seed();
    return pages.render(
        result,
        new ResultView(
            view.badge(),
            who + " · " + view.title(),
            view.files(),
            view.message(),
            view.tip(),
            view.figures(),
            view.game(),
            view.faultsHeading(),
            view.adaptations(),
            view.notes(),
            view.groups(),
            view.cases(),
            view.code(),
            view.command(),
            seed,
            view.sandbox(),
            view.time()));
  }
}
