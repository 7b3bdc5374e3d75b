package grundy.formats;

import grundy.io.Digest;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/** Puts a Kattis problem package together. All that is quick to check comes before any build. */
final class PackageReader {
  private final ProblemFolder folder;
  private final Facilities facilities;
  private final PackageSettings settings;
  private final Constants constants;
  private final Digest rules = new Digest();

  PackageReader(ProblemFolder folder, Facilities facilities) {
    this.folder = folder;
    this.facilities = facilities;
    this.settings = new PackageSettings(folder, facilities.notes());
    this.constants = settings.constants();
  }

  OwnProblem read(String name) throws InterruptedException {
    String title = settings.title().orElse(name);
    PackageLimits limits = new PackageLimits(folder, settings, facilities.notes());
    Optional<Long> statedMillis = limits.statedMillis().or(facilities::cpuMillis);
    Limits ofValidator = limits.ofValidator();
    List<ProgramFiles> validators =
        settings.validators(facilities.notes()).stream()
            .map(place -> ProgramFiles.read(folder, place, constants))
            .toList();
    validators.forEach(validator -> validator.addTo(rules));
    PackageCases data = new PackageCases(folder, settings, facilities.notes());
    List<TestCase> cases = cases(data, validators.isEmpty());
    List<String> usualFlags = data.flagsOfGroup(PackageCases.SECRET);
    IncludedFiles included = IncludedFiles.read(folder, constants);
    included.addTo(rules);
    Examples examples = new Examples(folder, constants, "submissions");

    ToolBuilder builder =
        new ToolBuilder(
            facilities, limits.ofSubmission(statedMillis.orElse(TimeLimit.TRIAL_MILLIS)));
    Checker checker =
        validators.isEmpty()
            ? new TokenChecker(usualFlags)
            : ValidatorChecker.build(folder, validators, usualFlags, ofValidator, builder);
    long millis =
        statedMillis.isPresent()
            ? statedMillis.get()
            : new TimeLimit(folder, facilities, builder, limits, cases, included).derive(examples);
    return new OwnProblem(
        name, title, limits.ofSubmission(millis), cases, checker, included, examples, rules.hex());
  }

  private List<TestCase> cases(PackageCases data, boolean byDefaultComparison) {
    List<TestCase> cases = new ArrayList<>();
    List<CaseFiles> found = data.find();
    for (CaseFiles files : found) {
      List<String> flags = data.flagsOf(files);
      if (byDefaultComparison) {
        checkFlags(flags, "case " + files.name());
      }
      rules.add(files.name()).add(flags.toString());
      cases.add(files.toCase(folder, flags));
    }
    if (byDefaultComparison) {
      CaseFiles.noteEmptyAnswer(folder, found, facilities.notes());
      checkFlags(data.flagsOfGroup(PackageCases.SECRET), PackageCases.SECRET);
    }
    return List.copyOf(cases);
  }

  private void checkFlags(List<String> flags, String owner) {
    try {
      ComparisonFlags.parse(flags);
    } catch (IllegalArgumentException e) {
      throw folder.refusal("in the comparison flags of " + owner + ", " + e.getMessage());
    }
  }
}
