package grundy.cli;

import grundy.classroom.assignment.Assignment;
import grundy.cli.console.Console;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems;
import grundy.engine.Engine;
import grundy.engine.judge.Grader;
import grundy.formats.OwnProblem;
import grundy.formats.ProblemFinder;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import grundy.problem.Problem;
import grundy.store.history.History;
import grundy.web.hosting.HostedAssignment;
import grundy.web.site.ProblemSet;
import grundy.web.site.Served;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Reads the problems that {@code serve} offers. */
record ServedProblems(Console console, Engine engine, JudgeOptions judging, History history) {

  /**
   * The built-in problems, and those under the folders. One that cannot be read is listed with the
   * reason.
   */
  void addAll(ProblemSet problems, List<String> folders) throws InterruptedException {
    for (CatalogProblem problem : Catalog.all()) {
      add(problems, problem.id(), /* inClass= */ false);
    }
    for (String folder : folders) {
      if (!Files.isDirectory(console.path(folder))) {
        throw new UnusableInputException(
            "--problems " + folder + " is not a folder; name the one that holds the problems");
      }
      if (ProblemFinder.under(console.path(folder)).isEmpty()) {
        console.note("note: " + folder + " holds no folder of cases and no package");
      }
    }
    problems.follow(() -> sourcesUnder(folders), line -> console.note("note: " + line));
    if (problems.all().stream()
        .noneMatch(each -> each.own().flatMap(OwnProblem::settings).isPresent())) {
      judging.ofFolder(console).checkUnused("each problem here");
    }
  }

  private List<ProblemSet.Source> sourcesUnder(List<String> folders) {
    return folders.stream()
        .flatMap(folder -> ProblemFinder.under(console.path(folder)).stream())
        .map(console::show)
        .map(shown -> shown.isEmpty() ? "." : shown.contains("/") ? shown : "./" + shown)
        .distinct()
        .map(
            typed ->
                new ProblemSet.Source(
                    typed, filesOf(typed), () -> load(typed, /* inClass= */ false)))
        .toList();
  }

  /** An assignment's problems, all of which must be readable. */
  ProblemSet of(Assignment assignment, Grader grader) throws InterruptedException {
    ProblemSet problems = new ProblemSet(grader, HostedAssignment.QUIET);
    assignment.resolve(name -> add(problems, name, /* inClass= */ true).problem());
    return problems;
  }

  private Served add(ProblemSet problems, String name, boolean inClass)
      throws InterruptedException {
    CatalogProblem builtIn = Problems.builtInOrPath(console, name);
    if (builtIn != null) {
      return problems.add(List.of(), () -> load(builtIn, inClass));
    }
    return problems.add(filesOf(name), () -> load(name, inClass));
  }

  private List<Path> filesOf(String name) {
    Optional<Path> checker = judging.ofFolder(console).checker();
    return Stream.concat(Stream.of(console.path(name)), checker.stream()).toList();
  }

  /** For a learner, a pass at other limits does not solve it. A class's limits are its own. */
  private Served load(CatalogProblem builtIn, boolean inClass) {
    Problem problem = Problems.cached(console, builtIn.judged());
    Served.Flags flags = flagsFor(builtIn.judged());
    if (inClass) {
      judging.ofFolder(console).checkUnused(builtIn.id());
      problem = problem.withLimits(flags.limits());
    }
    return new Served(builtIn.id(), builtIn.id(), problem, builtIn, Optional.empty(), flags);
  }

  /**
   * An assignment's problems have unique names, so their marks follow them wherever their folders
   * go.
   */
  private Served load(String name, boolean inClass) throws InterruptedException {
    OwnProblem own = Problems.resolve(console, name, engine, judging).own().orElseThrow();
    String plain = own.judged().name().replaceAll("[^\\p{L}\\p{N}_-]+", "-");
    Set<String> reserved =
        Catalog.all().stream().map(CatalogProblem::id).collect(Collectors.toSet());
    String id =
        !inClass
            ? history.problemIds().of(console.path(name).normalize(), plain, own.digest(), reserved)
            : reserved.contains(plain) || !plain.equals(own.judged().name())
                ? plain + "-" + new Digest().add(own.judged().name()).hex().substring(0, 4)
                : plain;
    Served.Flags flags = flagsFor(own.judged());
    OwnProblem limited = own.withLimits(flags.limits());
    return new Served(
        id, Problems.word(own.judged(), name), limited.judged(), null, Optional.of(limited), flags);
  }

  private Served.Flags flagsFor(Problem problem) {
    return new Served.Flags(judging.limits(problem), judging.fresh(), judging.words(problem));
  }
}
