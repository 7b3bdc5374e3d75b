package grundy.cli;

import grundy.cli.console.Console;
import grundy.cli.console.ExitStatus;
import grundy.cli.options.Problems;
import grundy.games.CaseGroup;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import grundy.games.course.Primer;
import grundy.games.course.Text;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
    name = "show",
    description = "Show a problem's statement, a hint, its editorial, or the primer.")
final class ShowCommand implements Callable<Integer> {
  private static final int WIDEST = 80;
  private static final int NARROWEST = 30;

  /** What is shown. The fields after the Markdown belong to a statement or an editorial alone. */
  record ShownText(
      int formatVersion,
      @Nullable String problem,
      String part,
      String title,
      String markdown,
      @Nullable Specification specification,
      @Nullable ReferenceFile reference) {}

  record Specification(
      int day,
      Limits limits,
      List<String> bounds,
      String sampleInput,
      String sampleOutput,
      List<GroupBounds> groups) {}

  record GroupBounds(String name, int maxScore, List<String> bounds) {}

  record ReferenceFile(String path, String source) {}

  @Parameters(paramLabel = "PROBLEM", arity = "0..1", description = Problems.DESCRIPTION)
  private @Nullable String name;

  @Option(
      names = "--hint",
      paramLabel = "N",
      arity = "0..1",
      fallbackValue = "1",
      description = "Show hint 1 (a nudge, the default), 2, or 3 (nearly the idea).")
  private @Nullable String hint;

  @Option(names = "--editorial", description = "Show the idea, its proof and a solution.")
  private boolean editorial;

  @Option(names = "--primer", description = "Show the theory behind all the problems.")
  private boolean primer;

  @Option(names = "--json", description = "Print the text as Markdown inside JSON.")
  private boolean json;

  private final Console console;

  ShowCommand(Console console) {
    this.console = console;
  }

  @Override
  public Integer call() {
    if (primer) {
      if (name != null || hint != null || editorial) {
        throw new UnusableInputException(
            "the primer belongs to no one problem; run grundy show --primer alone");
      }
      show(
          new ShownText(1, null, "primer", Primer.TITLE, Primer.text().markdown(), null, null),
          "Pick a problem:  grundy problems");
      return ExitStatus.OK;
    }
    if (name == null) {
      throw new UnusableInputException(
          "no problem is named; run grundy show PROBLEM [--hint N], or grundy show --primer");
    }
    if (hint != null && editorial) {
      throw new UnusableInputException("--hint and --editorial were both given; choose one");
    }
    CatalogProblem problem = Problems.builtIn(console, name);
    if (hint != null) {
      showHint(problem, hintNumber(hint));
    } else if (editorial) {
      showEditorial(problem);
    } else {
      showStatement(problem);
    }
    return ExitStatus.OK;
  }

  private void showStatement(CatalogProblem problem) {
    Lesson lesson = Lesson.of(problem);
    Specification specification =
        new Specification(
            problem.day(),
            problem.judged().limits(),
            problem.bounds(),
            lesson.sample().input().text(),
            lesson.sample().answer().text(),
            Stream.of(CaseGroup.values())
                .map(group -> new GroupBounds(group.label(), group.marks(), problem.bounds(group)))
                .toList());
    String id = problem.id();
    String markdown = lesson.statement().markdown();
    show(
        new ShownText(1, id, "statement", problem.title(), markdown, specification, null),
        "Start:   grundy new " + id + "\nStuck?   grundy show " + id + " --hint 1");
  }

  private void showHint(CatalogProblem problem, int number) {
    String title = problem.title() + ": hint " + number + " of " + Lesson.HINTS;
    String markdown = Lesson.of(problem).hints().get(number - 1).markdown();
    String more = number < Lesson.HINTS ? "--hint " + (number + 1) : "--editorial";
    show(
        new ShownText(1, problem.id(), "hint-" + number, title, markdown, null, null),
        "Still stuck?  grundy show " + problem.id() + " " + more);
  }

  private void showEditorial(CatalogProblem problem) {
    ReferenceFile reference = new ReferenceFile(problem.referencePath(), problem.referenceSource());
    String title = problem.title() + ": editorial";
    String markdown = Lesson.of(problem).editorial().markdown();
    show(
        new ShownText(1, problem.id(), "editorial", title, markdown, null, reference),
        layOut("## The reference solution\n\n`" + reference.path() + "`")
            + "\n"
            + reference.source().stripTrailing());
  }

  private void show(ShownText page, String ending) {
    if (json) {
      console.printJson(page);
    } else {
      console.out().println(layOut("# " + page.title() + "\n\n" + page.markdown()) + "\n" + ending);
    }
  }

  private String layOut(String markdown) {
    String columns = console.variable("COLUMNS");
    int width = columns.matches("[1-9][0-9]{0,3}") ? Integer.parseInt(columns) : WIDEST;
    return new Text(markdown)
        .terminal(Math.max(NARROWEST, Math.min(WIDEST, width)), console.colours());
  }

  private static int hintNumber(String typed) {
    if (!typed.matches("[1-" + Lesson.HINTS + "]")) {
      throw new UnusableInputException(
          "there is no hint " + typed + "; give --hint a number from 1 to " + Lesson.HINTS);
    }
    return Integer.parseInt(typed);
  }
}
