package grundy.formats;

import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Language;
import grundy.engine.build.Role;
import grundy.engine.run.Executable;
import grundy.engine.stress.StressPlan;
import grundy.formats.checker.ValidatorChecker;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.Examples;
import grundy.problem.CaseSetup;
import grundy.problem.Checker;
import grundy.problem.CompileLimits;
import grundy.problem.GroupScorecard;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Scorecard;
import grundy.problem.TestCase;
import java.nio.file.Path;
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
 * @param bare absent for a package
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
    Optional<PackageRules> rules,
    Optional<Bare> bare)
    implements Problem {
  /** What only a folder of cases has. */
  record Bare(FolderSettings settings, HelperBuilder builder, Optional<Path> checker) {}

  OwnProblem(
      String name,
      String title,
      String digest,
      ProblemFolder folder,
      Limits limits,
      List<TestCase> cases,
      Checker checker,
      List<String> usualFlags,
      Optional<PackageRules> rules) {
    this(name, title, digest, folder, limits, cases, checker, usualFlags, rules, Optional.empty());
  }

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
  public boolean lowerScoreIsBetter() {
    return rules.filter(PackageRules::lowerScoreIsBetter).isPresent();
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
  public CompileLimits compileLimits() {
    return rules.map(PackageRules::compileLimits).orElse(CompileLimits.DEFAULT);
  }

  @Override
  public CaseSetup usualSetup() {
    return rules.map(PackageRules::usualSetup).orElse(CaseSetup.NONE);
  }

  /** Refuses a package that can be verified, but takes no submission that Grundy grades. */
  public OwnProblem takingJava() {
    Optional<String> objection = rules.flatMap(each -> each.languages().objectionTo(Language.JAVA));
    if (objection.isPresent()) {
      throw folder.refusal(
          "Java is " + objection.get() + "; to grade it, add java to languages in problem.yaml");
    }
    return this;
  }

  @Override
  public List<String> notes() {
    return rules.map(PackageRules::unenforced).orElse(List.of());
  }

  public Optional<FolderSettings> settings() {
    return bare.map(Bare::settings);
  }

  /** The source of a folder's checker. */
  public Optional<Path> checkerFile() {
    return bare.flatMap(Bare::checker);
  }

  /** The problem's page, from grundy.yaml. It starts with http:// or https://. */
  public Optional<String> url() {
    return settings().flatMap(FolderSettings::url);
  }

  /** Whether there is a {@link #stressPlan}. It builds nothing. */
  public boolean canBeStressed() {
    return settings()
        .filter(each -> each.has(Role.GENERATOR) && each.has(Role.REFERENCE))
        .isPresent();
  }

  /**
   * The default plan with the folder's generator and reference, which each call builds anew.
   *
   * @throws UnusableInputException if either is missing or does not compile
   */
  public Optional<StressPlan> stressPlan() throws InterruptedException {
    return canBeStressed()
        ? Optional.of(StressPlan.DEFAULT.with(helper(Role.GENERATOR), helper(Role.REFERENCE)))
        : Optional.empty();
  }

  Executable helper(Role role) throws InterruptedException {
    return bare.orElseThrow()
        .builder()
        .build(role, this, settings().orElseThrow().find(role).orElseThrow());
  }

  /** The last input of a folder of cases that is called NAME.in, beside which a new one belongs. */
  public Optional<Path> lastInput() {
    return folder.filesUnder("").stream()
        .filter(file -> file.endsWith(".in") && !file.matches("(?i)(.*/)?sample[^/]*/.*"))
        .filter(
            file ->
                folder.has(ProblemFolder.stemOf(file) + ".ans")
                    || folder.has(ProblemFolder.stemOf(file) + ".out"))
        .reduce((first, second) -> second)
        .map(folder::file);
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

  public OwnProblem withLimits(Limits other) {
    return new OwnProblem(
        name, title, digest, folder, other, cases, checker, usualFlags, rules, bare);
  }
}
