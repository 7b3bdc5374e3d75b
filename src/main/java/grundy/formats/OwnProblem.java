package grundy.formats;

import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/**
 * A problem that was read from the user's files.
 *
 * @param name that of its folder or archive
 * @param digest of all but the limits that a verdict depends on: the cases, the comparison, the
 *     validator and the included sources
 */
public record OwnProblem(
    String name,
    String title,
    String digest,
    Limits limits,
    List<TestCase> cases,
    Checker checker,
    List<String> usualFlags,
    Map<String, String> includedSources,
    Optional<Examples> examples)
    implements Problem {

  /** No built-in id starts so, whatever the folder is called. */
  @Override
  public String id() {
    return "own-" + name;
  }

  @Override
  public String key() {
    return id() + "@" + digest;
  }

  @Override
  public List<TestCase> cases(long seed) {
    return cases;
  }

  /** Only a package has a place for example solutions. */
  public boolean isPackage() {
    return examples.isPresent();
  }

  /** Why no output can be judged, if the validator could not be built. */
  public Optional<String> validatorFault() {
    return checker instanceof ValidatorChecker.Unbuilt unbuilt
        ? Optional.of(unbuilt.reason())
        : Optional.empty();
  }

  OwnProblem withLimits(Limits other) {
    return new OwnProblem(
        name, title, digest, other, cases, checker, usualFlags, includedSources, examples);
  }
}
