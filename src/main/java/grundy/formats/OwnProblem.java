package grundy.formats;

import grundy.problem.Checker;
import grundy.problem.GroupScorecard;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Scorecard;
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
 * @param rules absent for a folder of cases
 */
public record OwnProblem(
    String name,
    String title,
    String digest,
    ProblemFolder folder,
    Limits limits,
    List<TestCase> cases,
    Checker checker,
    List<String> usualFlags,
    Optional<PackageRules> rules)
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

  @Override
  public Map<String, String> includedSources() {
    return rules.map(PackageRules::includedSources).orElse(Map.of());
  }

  @Override
  public Scorecard scorecard(List<TestCase> some) {
    return rules.flatMap(PackageRules::scoring).orElse(GroupScorecard::allOrNothing).apply(some);
  }

  @Override
  public boolean isScored() {
    return rules.flatMap(PackageRules::scoring).isPresent();
  }

  @Override
  public boolean isInteractive() {
    return rules.map(PackageRules::interactive).orElse(false);
  }

  @Override
  public long maxSourceBytes() {
    return rules.map(PackageRules::maxSourceBytes).orElse(Long.MAX_VALUE);
  }

  @Override
  public List<String> notes() {
    return rules.map(PackageRules::unenforced).orElse(List.of());
  }

  public boolean isPackage() {
    return rules.isPresent();
  }

  public Optional<Examples> examples() {
    return rules.map(PackageRules::examples);
  }

  /** Why no output can be judged, if the validator could not be built. */
  public Optional<String> validatorFault() {
    return checker instanceof ValidatorChecker.Unbuilt unbuilt
        ? Optional.of(unbuilt.reason())
        : Optional.empty();
  }

  OwnProblem withLimits(Limits other) {
    return new OwnProblem(name, title, digest, folder, other, cases, checker, usualFlags, rules);
  }
}
