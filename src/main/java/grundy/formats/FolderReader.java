package grundy.formats;

import grundy.engine.Engine;
import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Role;
import grundy.engine.build.ToolBuilder;
import grundy.engine.run.Executable;
import grundy.formats.checker.TestlibChecker;
import grundy.formats.checker.TestlibInteractor;
import grundy.formats.compare.FolderComparison;
import grundy.formats.files.CaseFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.Languages;
import grundy.formats.kattis.PackageSettings;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import grundy.problem.CaseSetup;
import grundy.problem.Checker;
import grundy.problem.JudgingRules;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.description.Description;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;

/** Puts a folder of cases together. All that is quick to check comes before any build. */
final class FolderReader {
  private static final Pattern VALIDATOR = Pattern.compile("output_validators?/.*");

  private final ProblemFolder folder;
  private final Engine engine;
  private final ReadOptions options;
  private final ReadOptions.OfFolder given;
  private final Digest digest = new Digest();

  FolderReader(ProblemFolder plain, Engine engine, ReadOptions options) {
    this.folder = new FolderSettings(plain).encoding().map(plain::preferring).orElse(plain);
    this.engine = engine;
    this.options = options;
    this.given = options.ofFolder();
  }

  OwnProblem read(String name) throws InterruptedException {
    List<String> all = OwnProblem.filesBesideSolutions(folder);
    all.forEach(this::refuseOtherProblem);
    FolderSettings stated = new FolderSettings(folder);
    stated.noteUnknownKeys(options.notes());
    Optional<SuiteFiles> suite = SuiteFiles.in(folder, stated);
    if (suite.isPresent() && !given.needsCases()) {
      throw folder.refusal(
          "it is graded by its JUnit tests, and so has no inputs to make, describe or run on");
    } else if (suite.isPresent()) {
      return new SuiteReader(folder, stated, suite.get(), engine).read(name, options);
    }

    Optional<Description> description = stated.description();
    FolderGroups groups = stated.groups(description);
    ContestFolder contest = new ContestFolder(folder, all);
    Optional<String> solution = given.solution().filter(unused -> groups.all().isEmpty());
    if (given.solution().isEmpty() && groups.all().isEmpty()) {
      contest.checkIsOneProblem();
    }
    Optional<String> inCph =
        solution.map(ProblemFolder::baseOf).filter(CphFile.bySource(folder)::containsKey);
    Optional<String> owner = inCph.or(() -> solution.flatMap(contest::ownerFor));
    if (owner.isPresent() && inCph.isEmpty()) {
      String remark = "it holds several problems; using the cases of " + owner.get();
      options.notes().accept(folder.about(remark));
    }
    List<String> files = stated.mayHoldCases(owner.map(contest::filesOf).orElse(all));
    BareCases paired = new BareCases(folder, files);
    Optional<CphFile> cph =
        paired.isEmpty() || inCph.isPresent()
            ? CphFile.in(folder, given.solution().map(ProblemFolder::baseOf))
            : Optional.empty();
    FolderSettings settings = cph.map(stated::orThoseOf).orElse(stated);
    Optional<Path> interactor = settings.interactor(options.notes());
    List<CaseFiles> found =
        groups.assign(
            folder,
            (interactor.isPresent() ? paired.withoutNeedOfAnswers() : paired)
                .inOrder(given.needsCases() && cph.isEmpty(), options.notes()),
            given.needsCases());
    Optional<Path> program =
        given.checker().or(() -> settings.checker(all, found, options.notes()));
    FolderComparison comparison = comparison(settings, program.or(() -> interactor));
    CaseSetup setup = CaseSetup.NONE.with(settings.namedFiles());
    List<TestCase> cases = new ArrayList<>();
    found.forEach(each -> cases.add(each.toCase(folder, comparison.flags(), setup, false, digest)));
    cph.ifPresent(file -> cases.addAll(file.cases(comparison.flags(), setup, digest)));
    if (cases.isEmpty() && given.needsCases()) {
      throw folder.refusal(
          "it holds no cases, since cph has none with an expected output; fill one in");
    }
    groups.addTo(digest, cases);
    List<String> forbidden = settings.forbidden();
    forbidden.forEach(digest::add);
    // Results are stored under the digest, so a folder without these rules keeps the one it had.
    if (setup.named().any() || comparison.blankLines()) {
      digest.add(setup.named() + " " + comparison.blankLines());
    }

    Limits limits = settings.limits();
    ToolBuilder tools = engine.newBuilder(options.cache(), limits);
    HelperBuilder builder = new HelperBuilder(tools, options.encoding());
    Optional<Checker> own =
        program.isEmpty()
            ? Optional.empty()
            : Optional.of(checkerOf(builder.checker(program.get(), digest)));
    Checker checker =
        interactor.isPresent()
            ? new TestlibInteractor(builder.interactor(interactor.get(), digest), own)
            : own.orElseGet(comparison::checker);
    String hex = digest.hex();
    Problem judged =
        OwnProblem.builder(
                new ProblemArchive(name, folder),
                settings.title().orElse(name),
                hex,
                limits,
                checker)
            .cases(seed -> cases)
            .rules(
                JudgingRules.ofFolder(
                    groups.scoring(), comparison.flags(), setup, interactor.isPresent(), forbidden))
            .build();
    return new OwnProblem(
        description.map(known -> described(judged, known, settings, builder)).orElse(judged),
        hex,
        folder,
        new Examples(folder, program.isPresent(), cases),
        new ExampleGrader(folder, Constants.NONE, engine, tools, new Languages(List.of())),
        Optional.empty(),
        Optional.of(
            new OwnProblem.Bare(
                settings,
                builder,
                program,
                description,
                groups,
                found,
                paired.unanswered(),
                owner.orElse(""),
                Optional.empty())));
  }

  /** The cases of a package, taken as bare ones, would be compared by the wrong rules. */
  private void refuseOtherProblem(String file) {
    String home = ProblemFolder.parentOf(file);
    if (PackageSettings.FILES.contains(ProblemFolder.plain(ProblemFolder.baseOf(file)))
        || (file.endsWith("/" + PolygonSettings.FILE) && PolygonSettings.areIn(folder, home))) {
      throw folder.refusal("it holds a problem package, " + home + "; name that folder itself");
    } else if (ProblemFolder.plain(file).matches(".*/grundy\\.ya?ml")) {
      throw folder.refusal("it holds another problem, " + home + "; name that folder itself");
    } else if (VALIDATOR.matcher(file).matches()) {
      throw folder.refusal("it has an output validator but no problem.yaml; add that file");
    }
  }

  private FolderComparison comparison(FolderSettings settings, Optional<Path> program) {
    if (program.isPresent() && given.tolerance().isPresent()) {
      throw new UnusableInputException(
          "--tolerance would not be used, since the checker "
              + program.get().getFileName()
              + " decides; drop the flag");
    }
    FolderComparison stated = settings.comparison(given.tolerance());
    return program.isPresent() ? FolderComparison.EXACT : stated;
  }

  private Checker checkerOf(Executable program) {
    TestlibChecker checker = new TestlibChecker(program);
    engine.onClose(checker::close);
    return checker;
  }

  private Problem described(
      Problem judged, Description description, FolderSettings settings, HelperBuilder builder) {
    Problem.Builder described =
        judged.toBuilder().maker(description).form(description).shrinker(description);
    if (settings.has(Role.REFERENCE) && !judged.rules().isInteractiveOrMultiPass()) {
      FolderReference reference = new FolderReference(judged, settings, builder);
      engine.onClose(reference::close);
      described.answers(reference);
    }
    return described.build();
  }
}
