package grundy.formats.statement;

import grundy.engine.judge.Validator;
import grundy.formats.OwnProblem;
import grundy.formats.checker.ValidatorChecker;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What a package shows a contestant in place of a case's input and answer. Each is absent where the
 * case's own file may be shown, and empty where nothing may.
 */
public record ShownFiles(@Nullable Bytes input, @Nullable Bytes answer) {
  public static final ShownFiles OWN = new ShownFiles(null, null);

  /** A case that has left the package shows nothing, since its stand-ins may have gone with it. */
  public static ShownFiles of(OwnProblem problem, String caseName) {
    if (!problem.isPackage()) {
      return OWN;
    }
    ProblemFolder folder = problem.folder();
    String stem = "data/" + caseName;
    Bytes otherwise =
        talksToValidator(problem) || folder.find(stem + ".in").filter(folder::has).isEmpty()
            ? Bytes.of("")
            : null;
    return new ShownFiles(
        first(folder, stem + ".in.statement").orElse(otherwise),
        first(folder, stem + ".ans.statement", stem + ".out").orElse(otherwise));
  }

  /** Whether the package has a validator, whose messages are for its judges. */
  public static boolean hasValidator(OwnProblem problem) {
    return problem.checker() instanceof Validator || problem.checker() instanceof ValidatorChecker;
  }

  private static boolean talksToValidator(OwnProblem problem) {
    return problem.isInteractive()
        && (problem.validatorFault().isPresent()
            || (problem.checker() instanceof Validator validator && validator.isInteractive()));
  }

  private static Optional<Bytes> first(ProblemFolder folder, String... names) {
    return Stream.of(names)
        .flatMap(name -> folder.find(name).stream())
        .filter(folder::has)
        .findFirst()
        .map(folder::cleanText);
  }
}
