package grundy.batch;

import grundy.batch.roster.Person;
import grundy.judge.GradeResult;
import grundy.report.HtmlReport;
import grundy.report.ResultView;
import grundy.submission.SourceFile;
import grundy.text.Words;
import java.util.List;

/** The page that one person gets back. It names nobody else, and links to nothing. */
final class PersonReports {
  private final HtmlReport pages = new HtmlReport();
  private final Terms terms;

  PersonReports(Terms terms) {
    this.terms = terms;
  }

  String render(Person person, GradeResult whole) {
    // A package's driver can hold its secrets too.
    List<SourceFile> own =
        whole.sources().stream().filter(file -> !terms.included().has(file.name())).toList();
    List<String> files = own.stream().map(SourceFile::name).toList();
    GradeResult result =
        terms.hideCases() ? HiddenCases.hide(whole, own, terms.command(files, false)) : whole;
    ResultView view = ResultView.of(result);
    String who = Words.abridge(person.name(), 100);
    // With the seed, grundy gen would print the secret cases.
    String seed = terms.hideCases() ? "hidden" : view.seed();
    return pages.render(
        result,
        new ResultView(
            view.badge(),
            who + " · " + view.title(),
            view.files(),
            view.message(),
            view.figures(),
            view.game(),
            view.faultsHeading(),
            view.adaptations(),
            view.notes(),
            view.cases(),
            view.code(),
            view.command(),
            seed,
            view.sandbox(),
            view.time()));
  }
}
