package grundy.formats;

import grundy.engine.judge.Validator;
import grundy.formats.checker.ValidatorChecker;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.problem.Checker;
import grundy.problem.ShownFiles;
import grundy.problem.Withheld;
import java.util.Optional;
import java.util.stream.Stream;

/** Finds the files that a package shows in place of its cases. */
final class StandIns {
  private StandIns() {}

  static Withheld of(ProblemFolder folder, Checker checker, boolean interactive) {
    boolean talks =
        interactive
            && (checker instanceof ValidatorChecker.Unbuilt
                || (checker instanceof Validator validator && validator.isInteractive()));
    return new Withheld(
        checker instanceof Validator || checker instanceof ValidatorChecker,
        name -> shown(folder, "data/" + name, talks));
  }

  /** A case that has left the package shows nothing, since its stand-ins may have gone with it. */
  private static ShownFiles shown(ProblemFolder folder, String stem, boolean talksToValidator) {
    Bytes otherwise =
        talksToValidator || folder.find(stem + ".in").filter(folder::has).isEmpty()
            ? Bytes.of("")
            : null;
    return new ShownFiles(
        first(folder, stem + ".in.statement").orElse(otherwise),
        first(folder, stem + ".ans.statement", stem + ".out").orElse(otherwise));
  }

  private static Optional<Bytes> first(ProblemFolder folder, String... names) {
    return Stream.of(names)
        .flatMap(name -> folder.find(name).stream())
        .filter(folder::has)
        .findFirst()
        .map(folder::cleanText);
  }
}
