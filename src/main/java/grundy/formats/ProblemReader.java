package grundy.formats;

import static grundy.formats.files.ProblemFolder.baseOf;
import static grundy.formats.files.ProblemFolder.parentOf;

import grundy.engine.Engine;
import grundy.engine.build.HelperBuilder;
import grundy.engine.build.Role;
import grundy.engine.build.ToolBuilder;
import grundy.engine.run.Executable;
import grundy.formats.checker.TestlibChecker;
import grundy.formats.compare.TokenChecker;
import grundy.formats.files.CaseFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.Languages;
import grundy.formats.kattis.PackageSettings;
import grundy.io.Digest;
import grundy.io.UnusableInputException;
import grundy.io.archive.UnpackedZip;
import grundy.io.archive.Zip;
import grundy.io.archive.ZipLimits;
import grundy.problem.Checker;
import grundy.problem.JudgingRules;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.description.Description;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Pattern;

/** Reads the problem at a path, and recognises its format by what is there. */
public final class ProblemReader {
  private static final ZipLimits ZIP_LIMITS = new ZipLimits(ProblemFolder.MAX_ENTRIES, 4_096);
  private static final Pattern ARCHIVE_ENDING = Pattern.compile("(?i)(?<=.)\\.(zip|kpp)$");
  private static final Pattern VALIDATOR = Pattern.compile("output_validators?/.*");

  private ProblemReader() {}

  /**
   * Reads a folder or a ZIP.
   *
   * @param typed what messages call it
   * @throws UnusableInputException if it cannot be judged as its author meant
   */
  public static OwnProblem read(Path path, String typed, Engine engine, ReadOptions options)
      throws InterruptedException {
    ProblemFolder folder =
        new ProblemFolder(unpacked(path, typed, engine, options), typed, options.encoding());
    String last = Objects.toString(path.normalize().getFileName(), "problem");
    String name = Files.isDirectory(path) ? last : ARCHIVE_ENDING.matcher(last).replaceFirst("");
    String inner = "";
    while (!PackageSettings.existIn(folder, inner)) {
      List<String> children =
          folder.children(inner).stream().filter(child -> !folder.isDocument(child)).toList();
      if (FolderSettings.fileIn(folder, inner).isPresent()) {
        return bare(folder.inner(inner), name, engine, options);
      } else if (children.size() != 1 || !folder.isFolder(children.get(0))) {
        // A project's tests name their data from its own top, not from that of its ZIP.
        boolean project =
            !Files.isDirectory(path) && children.contains(ProblemFolder.join(inner, "src"));
        return bare(project ? folder.inner(inner) : folder, name, engine, options);
      }
      inner = children.get(0);
    }
    options.ofFolder().checkUnused(typed);
    FolderSettings.fileIn(folder, inner)
        .ifPresent(
            file -> options.notes().accept(folder.about(file + " is not read in a package")));
    return new PackageReader(folder.inner(inner), engine, options).read(name);
  }

  private static Checker checkerOf(Executable program, Engine engine) {
    TestlibChecker checker = new TestlibChecker(program);
    engine.onClose(checker::close);
    return checker;
  }

  private static Path unpacked(Path path, String typed, Engine engine, ReadOptions options) {
    if (Files.isDirectory(path)) {
      return path;
    } else if (!Files.exists(path)) {
      throw new UnusableInputException(
          "the problem "
              + typed
              + " does not exist; check the name and the folder that you are in");
    } else if (Zip.isZip(path) || ARCHIVE_ENDING.matcher(typed).find()) {
      UnpackedZip zip =
          UnpackedZip.unpack(path, typed, ZIP_LIMITS, options.environment(), options.encoding());
      engine.onClose(zip::close);
      return zip.folder();
    }
    throw new UnusableInputException(
        typed
            + " is neither a folder nor a ZIP; "
            + (typed.endsWith(".java")
                ? "name the problem first, and then the solution"
                : "name the folder that holds the problem"));
  }

  private static OwnProblem bare(
      ProblemFolder plain, String name, Engine engine, ReadOptions options)
      throws InterruptedException {
    ProblemFolder folder =
        new FolderSettings(plain).encoding().map(plain::preferring).orElse(plain);
    List<String> files = OwnProblem.filesBesideSolutions(folder);
    // The cases of a package, taken as bare ones, would be compared by the wrong rules.
    for (String file : files) {
      if (PackageSettings.FILES.contains(ProblemFolder.plain(baseOf(file)))) {
        throw folder.refusal(
            "it holds a problem package, " + parentOf(file) + "; name that folder itself");
      } else if (ProblemFolder.plain(file).matches(".*/grundy\\.ya?ml")) {
        throw folder.refusal(
            "it holds another problem, " + parentOf(file) + "; name that folder itself");
      } else if (VALIDATOR.matcher(file).matches()) {
        throw folder.refusal("it has an output validator but no problem.yaml; add that file");
      }
    }
    ReadOptions.OfFolder given = options.ofFolder();
    FolderSettings settings = new FolderSettings(folder);
    settings.noteUnknownKeys(options.notes());
    Optional<SuiteFiles> suite = SuiteFiles.in(folder, settings);
    if (suite.isPresent() && !given.needsCases()) {
      throw folder.refusal(
          "it is graded by its JUnit tests, and so has no inputs to make, describe or run on");
    } else if (suite.isPresent()) {
      return new SuiteReader(folder, settings, suite.get(), engine).read(name, options);
    }
    Limits limits = settings.limits();
    Optional<Description> description = settings.description();
    FolderGroups groups = settings.groups(description);
    List<CaseFiles> found =
        groups.assign(
            folder,
            BareCases.find(folder, files, given.needsCases(), options.notes()),
            given.needsCases());
    Optional<Path> program =
        given.checker().or(() -> settings.checker(files, found, options.notes()));
    if (program.isPresent() && given.tolerance().isPresent()) {
      throw new UnusableInputException(
          "--tolerance would not be used, since the checker "
              + program.get().getFileName()
              + " decides; drop the flag");
    }
    Optional<String> tolerance = given.tolerance().or(settings::tolerance);
    List<String> flags =
        tolerance
            .filter(unused -> program.isEmpty())
            .map(bound -> List.of("case_sensitive", "float_tolerance", bound))
            .orElse(List.of());
    Digest digest = new Digest();
    List<TestCase> cases =
        found.stream().map(each -> each.toCase(folder, flags, false, digest)).toList();
    groups.addTo(digest, cases);
    List<String> forbidden = settings.forbidden();
    forbidden.forEach(digest::add);
    ToolBuilder tools = engine.newBuilder(options.cache(), limits);
    HelperBuilder builder = new HelperBuilder(tools, options.encoding());
    Checker checker =
        program.isPresent()
            ? checkerOf(builder.checker(program.get(), digest), engine)
            : flags.isEmpty()
                ? new LineChecker(/* namesPlace= */ true)
                : new TokenChecker(/* linesCount= */ true);
    String hex = digest.hex();
    Problem judged =
        OwnProblem.builder(
                new ProblemArchive(name, folder),
                settings.title().orElse(name),
                hex,
                limits,
                checker)
            .cases(seed -> cases)
            .rules(JudgingRules.plain(groups.scoring(), flags).withForbidden(forbidden))
            .build();
    if (description.isPresent()) {
      Problem.Builder described =
          judged.toBuilder()
              .maker(description.get())
              .form(description.get())
              .shrinker(description.get());
      if (settings.has(Role.REFERENCE)) {
        FolderReference reference = new FolderReference(judged, settings, builder);
        engine.onClose(reference::close);
        described.answers(reference);
      }
      judged = described.build();
    }
    return new OwnProblem(
        judged,
        hex,
        folder,
        Optional.empty(),
        Optional.of(
            new OwnProblem.Bare(
                settings,
                builder,
                program,
                description,
                groups,
                found,
                new Examples(folder, program.isPresent(), cases),
                new ExampleGrader(folder, Constants.NONE, engine, tools, new Languages(List.of())),
                Optional.empty())));
  }
}
