package grundy.cli;

import grundy.classroom.Assignment;
import grundy.engine.Engine;
import grundy.formats.OwnProblem;
import grundy.formats.ProblemFinder;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.io.Digest;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.store.history.History;
import grundy.web.ProblemSet;
import grundy.web.Served;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;

/** Reads the problems that {@code serve} offers. */
record ServedProblems(Console console, Engine engine, JudgeOptions judging, History history) {

  /**
   * The built-in problems, and those under the folders. One that cannot be read is listed with the
   * reason.
   */
  void addAll(ProblemSet problems, List<String> folders) throws InterruptedException {
    for (CatalogProblem problem : Catalog.all()) {
      problems.add(() -> load(problem.id(), /* unique= */ true));
    }
    for (String folder : folders) {
      if (!Files.isDirectory(console.path(folder))) {
        throw new UnusableInputException(
            "--problems " + folder + " is not a folder; name the one that holds the problems");
      }
      List<Path> found = ProblemFinder.under(console.path(folder));
      if (found.isEmpty()) {
        console.note("note: " + folder + " holds no folder of cases and no package");
      }
      for (Path path : found) {
        String shown = console.show(path);
        String typed = shown.isEmpty() ? "." : shown.contains("/") ? shown : "./" + shown;
        try {
          problems.add(() -> load(typed, /* unique= */ false));
        } catch (UnusableInputException | JudgeFaultException | UncheckedIOException e) {
          problems.addUnreadable(typed, Reasons.of(e).replace(typed + ": ", ""));
          console.note("note: not served: " + Reasons.of(e));
        }
      }
    }
  }

  /** An assignment's problems, all of which must be readable. */
  void addAll(ProblemSet problems, Assignment assignment) throws InterruptedException {
    assignment.resolve(name -> problems.add(() -> load(name, /* unique= */ true)).problem());
  }

  /**
   * An assignment's problems have {@code unique} names, so their marks follow them wherever their
   * folders go.
   */
  private Served load(String name, boolean unique) throws InterruptedException {
    CatalogProblem builtIn = Problems.builtInOrPath(console, name);
    if (builtIn != null) {
      return new Served(builtIn.id(), builtIn.id(), Problems.cached(console, builtIn), builtIn);
    }
    OwnProblem own = (OwnProblem) Problems.resolve(console, name, engine, judging);
    String plain = own.name().replaceAll("[^\\p{L}\\p{N}_-]+", "-");
    Set<String> reserved =
        Catalog.all().stream().map(CatalogProblem::id).collect(Collectors.toSet());
    String id =
        !unique
            ? history.problemIds().of(console.path(name).normalize(), plain, own.digest(), reserved)
            : reserved.contains(plain) || !plain.equals(own.name())
                ? plain + "-" + new Digest().add(own.name()).hex().substring(0, 4)
                : plain;
    return new Served(id, Problems.word(own, name), own, null);
  }
}
