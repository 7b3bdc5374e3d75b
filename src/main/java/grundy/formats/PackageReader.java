package grundy.formats;

import grundy.engine.Engine;
import grundy.engine.build.ProgramFiles;
import grundy.engine.build.ToolBuilder;
import grundy.engine.compile.SubmissionReader;
import grundy.formats.checker.ValidatorChecker;
import grundy.formats.compare.ComparisonFlags;
import grundy.formats.compare.TokenChecker;
import grundy.formats.files.CaseFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.GradedVerdict;
import grundy.formats.kattis.GraderProgram;
import grundy.formats.kattis.GroupScoring;
import grundy.formats.kattis.LegacyScoring;
import grundy.formats.kattis.PackageCases;
import grundy.formats.kattis.PackageLimits;
import grundy.formats.kattis.PackagePrograms;
import grundy.formats.kattis.PackageSettings;
import grundy.formats.kattis.Rulebook;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.Checker;
import grundy.problem.CompileLimits;
import grundy.problem.GroupScorecard;
import grundy.problem.JudgingRules;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Scorecard;
import grundy.problem.Scoring;
import grundy.problem.TestCase;
import java.io.IOException;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Function;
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
    Optional<Rulebook> rulebook =
        Optional.of(settings)
            .filter(own -> own.isScored() && own.isLegacy())
            .map(own -> options.ofFolder().rules().orElseGet(() -> Rulebook.of(folder)));
    boolean domjudge = rulebook.equals(Optional.of(Rulebook.DOMJUDGE));
    ValidatorChecker.Protocol protocol =
        new ValidatorChecker.Protocol(
            ofValidator,
            settings.isInteractive(),
            limits.maxPasses(),
            settings.validatorScores() || domjudge);
    List<ProgramFiles> validators =
        settings.validators(options.notes()).stream()
            .map(place -> PackagePrograms.read(folder, place, constants))
            .toList();
    validators.forEach(validator -> validator.addTo(digest));
    PackageCases data = new PackageCases(folder, settings, options.notes());
    Map<String, Bytes> includedData = new TreeMap<>();
    Map<String, String> included = readIncluded(includedData);
    CaseSetup usualSetup =
        new CaseSetup(
            List.of(),
            includedData,
            settings.forbidsWriting(),
            /* errorsCount= */ !settings.isLegacy(),
            CaseSetup.NamedFiles.NONE);

    List<TestCase> cases = cases(data, usualSetup, validators.isEmpty());
    List<String> usualFlags = data.flagsOf(TestCase.SECRET);

    Limits ofSubmission = limits.ofSubmission(statedMillis.orElse(TimeLimit.TRIAL_MILLIS));
    ToolBuilder builder = engine.newBuilder(options.cache(), ofSubmission);
    Checker checker =
        validators.isEmpty()
            ? new TokenChecker()
            : ValidatorChecker.build(
                folder,
                validators.stream().map(each -> each.beside(includedData)).toList(),
                protocol,
                builder);
    Examples examples =
        new Examples(folder, settings, data, !validators.isEmpty(), cases, domjudge);
    ToolBuilder ofExamples = builder.within(limits.ofCompiler(ToolBuilder.USUAL_LIMITS));
    ExampleGrader grader =
        new ExampleGrader(folder, constants, engine, ofExamples, settings.languages());
    OwnProblem.Kattis kattis =
        new OwnProblem.Kattis(
            new DataChecks(folder, constants, data, builder, ofValidator), settings.languages());
    Optional<Function<List<TestCase>, Scorecard>> scorecards =
        scoring(data, cases, builder, ofValidator, domjudge, validators.isEmpty());
    JudgingRules rules =
        new JudgingRules(
            new Scoring(
                scorecards.orElse(GroupScorecard::allOrNothing),
                scorecards.isPresent(),
                settings.lowerScoreIsBetter(),
                rulebook.map(Words::lowerCase).orElse(null)),
            usualFlags,
            usualSetup,
            settings.isInteractive() || settings.isMultiPass(),
            included,
            limits.maxSourceBytes(),
            limits.ofCompiler(CompileLimits.DEFAULT),
            /* forbidden= */ List.of(),
            rulebook.map(Rulebook::note).stream().toList());
    data.addSettingsTo(digest);
    digest.add(protocol + " " + rules.maxSourceBytes() + " " + settings.isScored());
    // Results are stored under the digest, so a package without these rules keeps the one it had.
    if (usualSetup.readOnly() || !rules.compileLimits().equals(CompileLimits.DEFAULT)) {
      digest.add(usualSetup.readOnly() + " " + rules.compileLimits());
    }
    if (domjudge) {
      digest.add("domjudge");
    }
    String hex = digest.hex();
    Problem judged =
        OwnProblem.builder(new ProblemArchive(name, folder), title, hex, ofSubmission, checker)
            .cases(seed -> cases)
            .rules(rules)
            .withheld(StandIns.of(folder, checker, rules.isInteractiveOrMultiPass()))
            .build();
    OwnProblem problem =
        new OwnProblem(
            judged, hex, folder, examples, grader, Optional.of(kattis), Optional.empty());
    if (statedMillis.isPresent()) {
      return problem;
    }
    long derived = new TimeLimit(problem, limits, options).derive();
    return problem.withLimits(limits.ofSubmission(derived));
  }

  private Optional<Function<List<TestCase>, Scorecard>> scoring(
      PackageCases data,
      List<TestCase> cases,
      ToolBuilder builder,
      Limits limits,
      boolean domjudge,
      boolean byComparison)
      throws InterruptedException {
    if (!settings.isScored() && !(settings.isLegacy() && GradedVerdict.isAskedFor(data, cases))) {
      return Optional.empty();
    }
    boolean legacy = settings.isLegacy() || GroupScoring.keepsLegacyKeys(data, cases);
    if (settings.isScored()) {
      data.refuseEmptyGroups(cases, /* everyFolder= */ legacy);
    }
    if (!legacy) {
      return Optional.of(GroupScoring.read(folder, data, cases)::scorecard);
    }
    Optional<GraderProgram> grader = grader(builder, limits);
    LegacyScoring scoring =
        new LegacyScoring(
            data,
            cases,
            domjudge ? Rulebook.DOMJUDGE : Rulebook.KATTIS,
            !byComparison && (domjudge || settings.validatorScores()),
            flags -> {
              GraderProgram own =
                  grader.orElseThrow(
                      () ->
                          folder.refusal(
                              "grading is custom, but graders holds no program; add the grader"));
              return parts -> own.grade(flags, parts);
            });
    return Optional.of(
        all ->
            settings.isScored()
                ? scoring.scorecard(all)
                : new GradedVerdict(scoring.scorecard(all)));
  }

  private Optional<GraderProgram> grader(ToolBuilder builder, Limits limits)
      throws InterruptedException {
    Optional<String> place =
        folder.children("graders").stream().filter(name -> !folder.isDocument(name)).findFirst();
    if (place.isEmpty()) {
      return Optional.empty();
    }
    ProgramFiles program = PackagePrograms.read(folder, place.get(), constants);
    program.addTo(digest);
    try {
      return Optional.of(new GraderProgram(builder.build("the grader", program), limits));
    } catch (ToolBuilder.BuildFailure | UnusableInputException | IOException e) {
      throw folder.refusal("the grader " + place.get() + " " + Reasons.of(e));
    }
  }

  /** Returns the Java sources, and puts the files that are no source code in {@code data}. */
  private Map<String, String> readIncluded(Map<String, Bytes> data) {
    String home = folder.has("include/java") ? "include/java" : "include/default";
    Map<String, String> sources = new LinkedHashMap<>();
    for (String name : folder.filesUnder(home)) {
      if (name.endsWith(".java")) {
        Map<String, byte[]> file = Map.of(name, constants.fillIn(folder.read(name)));
        try {
          sources.put(name, SubmissionReader.of(file, options.encoding()).files().get(0).text());
        } catch (UnusableInputException e) {
          throw folder.refusal(String.valueOf(e.getMessage()));
        }
      } else if (!NOT_FOR_JAVA.matcher(name).matches()) {
        if (name.endsWith(".class") || name.endsWith(".jar")) {
          throw folder.refusal(
              "included libraries, such as " + name + ", are not supported; include their sources");
        }
        data.put(name.substring(home.length() + 1), Bytes.of(folder.file(name)));
        digest.add(name).add(folder.checksum(name));
      }
    }
    sources.forEach((name, text) -> digest.add(name).add(text));
    return sources;
  }

  private List<TestCase> cases(PackageCases data, CaseSetup usual, boolean byDefaultComparison) {
    List<TestCase> cases = new ArrayList<>();
    List<CaseFiles> found = data.find();
    for (CaseFiles files : found) {
      List<String> flags = data.flagsOf(files.name());
      if (byDefaultComparison) {
        checkFlags(flags, "case " + files.name());
      }
      boolean exact = !byDefaultComparison || flags.contains("space_change_sensitive");
      cases.add(
          files.toCase(folder, flags, data.setupOf(files.name(), usual, digest), exact, digest));
    }
    if (byDefaultComparison) {
      CaseFiles.noteEmptyAnswer(folder, found, options.notes());
      checkFlags(data.flagsOf(TestCase.SECRET), "data/secret");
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
