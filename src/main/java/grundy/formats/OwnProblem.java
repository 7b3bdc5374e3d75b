package grundy.formats;

import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Language;
import grundy.engine.build.Role;
import grundy.engine.run.Executable;
import grundy.engine.stress.StressPlan;
import grundy.formats.checker.ValidatorChecker;
import grundy.formats.files.CaseFiles;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.Example;
import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.Languages;
import grundy.formats.kattis.PackageSettings;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.description.Description;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;

/**
 * A problem that was read from the user's files: what the judge needs, and what only its authors
 * and front ends do.
 *
 * @param digest of all but the limits that a verdict depends on: the cases, the comparison, the
 *     validator and the included sources
 * @param kattis absent for a folder of cases
 * @param bare absent for a package
 */
public record OwnProblem(
    Problem judged,
    String digest,
    ProblemFolder folder,
    Examples filed,
    ExampleGrader exampleGrader,
    Optional<Kattis> kattis,
    Optional<Bare> bare) {
  /** What only a package has. */
  public record Kattis(DataChecks dataChecks, Languages languages) {}

  /** What only a folder of cases or of JUnit tests has. */
  record Bare(
      FolderSettings settings,
      HelperBuilder builder,
      Optional<Path> checker,
      Optional<Description> description,
      FolderGroups groups,
      List<CaseFiles> cases,
      List<CaseFiles> unanswered,
      String owner,
      Optional<SuiteFiles> suite) {}

  /** No built-in id starts as this one does, whatever the folder is called. */
  static Problem.Builder builder(
      ProblemArchive files, String title, String digest, Limits limits, Checker checker) {
    String id = "own-" + files.name();
    return Problem.builder(id, title, limits, checker).key(key(id, digest)).files(files);
  }

  public static String key(String id, String digest) {
    return id + "@" + digest;
  }

  public List<TestCase> cases() {
    return judged.cases(Problem.DEFAULT_SEED);
  }

  /** Refuses a package that can be verified, but takes no submission that Grundy grades. */
  public OwnProblem takingJava() {
    Optional<String> objection =
        kattis.flatMap(each -> each.languages().objectionTo(Language.JAVA));
    if (objection.isPresent()) {
      throw folder.refusal(
          "Java is " + objection.get() + "; to grade it, add java to languages in problem.yaml");
    }
    return this;
  }

  public Optional<FolderSettings> settings() {
    return bare.map(Bare::settings);
  }

  public Optional<SuiteFiles> suiteFiles() {
    return bare.flatMap(Bare::suite);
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
    return description().isPresent()
        || (suiteFiles().isEmpty() && has(Role.GENERATOR) && has(Role.REFERENCE));
  }

  boolean has(Role role) {
    return settings().filter(each -> each.has(role)).isPresent();
  }

  /** The one that grundy.yaml states. */
  public Optional<Description> description() {
    return bare.flatMap(Bare::description);
  }

  /**
   * The default plan with what the folder has of a generator and a reference, which each call
   * builds anew.
   *
   * @throws UnusableInputException if either is missing or does not compile
   */
  public Optional<StressPlan> stressPlan() throws InterruptedException {
    return canBeStressed()
        ? Optional.of(
            StressPlan.DEFAULT.with(
                has(Role.GENERATOR) ? helper(Role.GENERATOR) : null,
                has(Role.REFERENCE) ? helper(Role.REFERENCE) : null))
        : Optional.empty();
  }

  Executable helper(Role role) throws InterruptedException {
    return bare.orElseThrow()
        .builder()
        .build(role, judged, settings().orElseThrow().find(role).orElseThrow());
  }

  /** A package's groups are not among these. */
  public FolderGroups groups() {
    return bare.map(Bare::groups).orElse(FolderGroups.NONE);
  }

  /** Where a new case of one of the {@link #groups} belongs. */
  public FolderGroups.Place placeFor(FolderGroup group) {
    return groups().placeFor(group, caseFiles());
  }

  /** Those of a folder of cases. */
  public List<CaseFiles> caseFiles() {
    return bare.orElseThrow().cases();
  }

  /** A folder's inputs that have no answer, each with the file that would hold it. */
  public List<CaseFiles> unanswered() {
    return bare.orElseThrow().unanswered();
  }

  /** What the name of a new case starts with, where the folder holds other problems' too. */
  public String casePrefix() {
    return bare.map(Bare::owner)
        .filter(owner -> !owner.isEmpty())
        .map(owner -> owner + "_")
        .orElse("");
  }

  /** The solutions under submissions/. Tells {@code unused} of each rule that has no effect. */
  public List<Example> examples(Consumer<String> unused) {
    return filed.read(unused);
  }

  /** What lies with a filed solution is no case and no checker. */
  static List<String> filesBesideSolutions(ProblemFolder folder) {
    return folder.filesUnder("").stream()
        .filter(file -> !file.startsWith(Examples.HOME + "/"))
        .toList();
  }

  /** The last input of a folder of cases that is called NAME.in, beside which a new one belongs. */
  public Optional<Path> lastInput() {
    return bare.map(Bare::cases).orElse(List.of()).stream()
        .filter(
            each ->
                each.input().endsWith(".in") && !each.input().matches("(?i)(.*/)?sample[^/]*/.*"))
        .filter(
            each -> ProblemFolder.stemOf(each.input()).equals(ProblemFolder.stemOf(each.answer())))
        .map(CaseFiles::input)
        .sorted()
        .reduce((first, second) -> second)
        .map(folder::file);
  }

  /** For a package alone. */
  public PackageSettings packageSettings() {
    return new PackageSettings(folder, note -> {});
  }

  public boolean isPackage() {
    return kattis.isPresent();
  }

  /** Why no output can be judged, if the validator could not be built. */
  public Optional<String> validatorFault() {
    return judged.checker() instanceof ValidatorChecker.Unbuilt unbuilt
        ? Optional.of(unbuilt.reason())
        : Optional.empty();
  }

  public OwnProblem withLimits(Limits other) {
    return new OwnProblem(
        judged.withLimits(other), digest, folder, filed, exampleGrader, kattis, bare);
  }
}
