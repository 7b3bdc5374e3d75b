package grundy.formats;

import grundy.engine.Engine;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import grundy.problem.Checker;
import grundy.problem.Limits;
import grundy.problem.TestCase;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts a Kattis problem package together. All that is quick to check comes before any build. */
final class PackageReader {
  private static final Pattern NOT_FOR_JAVA =
      Pattern.compile("(?i).*(\\.(c|cc|cpp|cxx|h|hh|hpp|py|kt|md)|/readme[^/]*)");

  private final ProblemFolder folder;
  private final Engine engine;
  private final ReadOptions options;
  private final PackageSettings settings;
  private final Constants constants;
  private final Digest digest = new Digest();

  PackageReader(ProblemFolder folder, Engine engine, ReadOptions options) {
    this.folder = folder;
    this.engine = engine;
    this.options = options;
    this.settings = new PackageSettings(folder, options.notes());
    this.constants = settings.constants();
  }

  OwnProblem read(String name) throws InterruptedException {
    String title = settings.title().orElse(name);
    PackageLimits limits = new PackageLimits(folder, settings, options.notes());
    Optional<Long> statedMillis = limits.statedMillis().or(options::cpuMillis);
    Limits ofValidator = limits.ofValidator();
    List<ProgramFiles> validators =
        settings.validators(options.notes()).stream()
            .map(place -> ProgramFiles.read(folder, place, constants))
            .toList();
    validators.forEach(validator -> validator.addTo(digest));
    PackageCases data = new PackageCases(folder, settings, options.notes());
    List<TestCase> cases = cases(data, validators.isEmpty());
    List<String> usualFlags = data.flagsOfGroup(PackageCases.SECRET);
    Map<String, String> included = includedSources();
    Examples examples = new Examples(folder, constants);
    Limits ofSubmission = limits.ofSubmission(statedMillis.orElse(TimeLimit.TRIAL_MILLIS));
    ToolBuilder builder = new ToolBuilder(engine, options.cache(), ofSubmission);
    Checker checker =
        validators.isEmpty()
            ? new TokenChecker()
            : ValidatorChecker.build(folder, validators, ofValidator, builder);
    OwnProblem problem =
        new OwnProblem(
            name,
            title,
            digest.hex(),
            folder,
            ofSubmission,
            cases,
            checker,
            usualFlags,
            Optional.of(new PackageRules(included, examples)));
    return statedMillis.isPresent()
        ? problem
        : problem.withLimits(
            limits.ofSubmission(
                new TimeLimit(problem, engine, options.cache(), builder)
                    .derive(examples, limits, note -> options.notes().accept(folder.about(note)))));
  }

  private Map<String, String> includedSources() {
    Map<String, String> sources = new LinkedHashMap<>();
    for (String name :
        folder.filesUnder(folder.has("include/java") ? "include/java" : "include/default")) {
      if (name.endsWith(".java")) {
        Map<String, byte[]> file = Map.of(name, constants.fillIn(folder.read(name)));
        try {
          sources.put(name, SubmissionReader.of(file, options.encoding()).files().get(0).text());
        } catch (UnusableInputException e) {
          throw folder.refusal(String.valueOf(e.getMessage()));
        }
      } else if (!NOT_FOR_JAVA.matcher(name).matches()) {
        throw folder.refusal(
            "included files other than Java sources, such as " + name + ", are not supported");
      }
    }
    sources.forEach((name, text) -> digest.add(name).add(text));
    return sources;
  }

  private List<TestCase> cases(PackageCases data, boolean byDefaultComparison) {
    List<TestCase> cases = new ArrayList<>();
    List<CaseFiles> found = data.find();
    for (CaseFiles files : found) {
      List<String> flags = data.flagsOf(files);
      if (byDefaultComparison) {
        checkFlags(flags, "case " + files.name());
      }
      boolean exact = !byDefaultComparison || flags.contains("space_change_sensitive");
      cases.add(files.toCase(folder, flags, exact, digest));
    }
    if (byDefaultComparison) {
      CaseFiles.noteEmptyAnswer(folder, found, options.notes());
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
