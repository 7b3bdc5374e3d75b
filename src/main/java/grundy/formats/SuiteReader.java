package grundy.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import grundy.engine.Engine;
import grundy.engine.build.HelperBuilder;
import grundy.engine.build.ToolBuilder;
import grundy.engine.compile.Compilation;
import grundy.engine.compile.DataFiles;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Submission;
import grundy.engine.compile.TestListing;
import grundy.engine.compile.TestSources;
import grundy.engine.compile.Unbuilt;
import grundy.engine.compile.Wire;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.ExampleGrader;
import grundy.formats.kattis.Examples;
import grundy.formats.kattis.Languages;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.FileCache;
import grundy.io.Json;
import grundy.io.Words;
import grundy.problem.CaseSetup;
import grundy.problem.JudgingRules;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.problem.TestSuite;
import grundy.problem.TestSuite.Test;
import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import java.util.zip.ZipFile;

/** Reads a teacher's project as a problem whose cases are its JUnit tests. */
final class SuiteReader {
  private static final long MAX_DATA_BYTES = 32L << 20;

  /** What a library's package looks like, as against one that students are to write. */
  private static final Pattern PUBLISHED =
      Pattern.compile("(?!\\w+\\.example\\b)(org|com|net|edu|io|javax|jakarta|javafx)(\\..*)?");

  private static final Map<String, String> WELL_KNOWN =
      Map.of(
          "org.assertj", "AssertJ",
          "org.mockito", "Mockito",
          "org.hamcrest", "Hamcrest",
          "com.google.common.truth", "Truth",
          "edu.princeton.cs", "algs4");

  private final ProblemFolder folder;
  private final FolderSettings settings;
  private final SuiteFiles files;
  private final Engine engine;
  private final Digest digest = new Digest();
  private final Map<String, String> sources = new TreeMap<>();
  private final Map<String, Bytes> libraries = new TreeMap<>();

  SuiteReader(ProblemFolder folder, FolderSettings settings, SuiteFiles files, Engine engine) {
    this.folder = folder;
    this.settings = settings;
    this.files = files;
    this.engine = engine;
  }

  OwnProblem read(String name, ReadOptions options) throws InterruptedException {
    options.ofFolder().checkUnused(name);
    SuiteFiles.read(
            folder, Stream.concat(files.tests().stream(), files.provided().stream()).toList())
        .files()
        .forEach(file -> sources.put(file.name(), file.text()));
    for (Map.Entry<String, String> source : sources.entrySet()) {
      digest.add(source.getKey()).add(source.getValue());
      if (source.getValue().contains("import lombok.")) {
        throw folder.refusal(
            source.getKey()
                + " needs Lombok, and no annotation processor is run; write out what it adds, as delombok does");
      }
    }
    files.libraries().forEach(this::addLibrary);
    Submission solution = SuiteFiles.read(folder, files.solution());
    TestListing listing = list(solution);
    TestSuite suite = suite(listing);
    if (settings.solutionFiles().isPresent() && !solution.files().isEmpty()) {
      checkBuilds(solution, listing, options.cache());
    }

    FolderGroups groups = settings.groups(Optional.empty());
    List<TestCase> cases = groups.assign(folder, suite.tests());
    groups.addTo(digest, cases);
    List<String> forbidden = settings.forbidden();
    String hex = digest.add(forbidden.toString()).add(files.provided().toString()).hex();
    Limits limits = settings.limits();
    Problem judged =
        OwnProblem.builder(
                new ProblemArchive(name, folder),
                settings.title().orElse(name),
                hex,
                limits,
                new LineChecker(true))
            .cases(seed -> cases)
            .rules(
                JudgingRules.ofFolder(
                    groups.scoringOfTests(), List.of(), CaseSetup.NONE, false, forbidden))
            .tests(suite)
            .build();
    ToolBuilder tools = engine.newBuilder(options.cache(), limits);
    return new OwnProblem(
        judged,
        hex,
        folder,
        new Examples(folder, false, cases),
        new ExampleGrader(folder, Constants.NONE, engine, tools, new Languages(List.of())),
        Optional.empty(),
        Optional.of(
            new OwnProblem.Bare(
                settings,
                new HelperBuilder(tools, options.encoding()),
                Optional.empty(),
                Optional.empty(),
                groups,
                List.of(),
                List.of(),
                "",
                Optional.of(files))));
  }

  private void addLibrary(String jar) {
    try {
      new ZipFile(folder.file(jar).toFile()).close();
    } catch (IOException e) {
      throw folder.refusal("the library " + jar + " is no jar that can be read; download it again");
    }
    String sum = folder.checksum(jar).replace(' ', '-');
    digest.add(sum);
    String base = ProblemFolder.plain(ProblemFolder.baseOf(jar)).replaceAll("[^a-z]", "");
    libraries.put(base + "-" + sum + ".jar", Bytes.of(folder.file(jar)));
  }

  private Wire.Reply compile(Submission solution, List<String> solutionTypes, boolean listing)
      throws InterruptedException {
    List<String> classPath = engine.machine().libraries().classPath(libraries);
    return engine
        .compiler()
        .compile(
            solution,
            new TestSources(sources, files.provided(), solutionTypes, classPath, listing),
            List.of());
  }

  private TestListing list(Submission solution) throws InterruptedException {
    if (files.tests().isEmpty()) {
      throw folder.refusal("'tests:' names no Java file; name the folder of the JUnit classes");
    }
    Wire.Reply reply = compile(solution, List.of(), /* listing= */ true);
    TestListing listing = reply.listing();
    if (listing == null) {
      throw folder.refusal(
          "its tests do not compile. " + ((Compilation.Failed) reply.compilation()).message());
    }
    listing.strangers().forEach(imported -> checkNoLibrary(imported, listing.ownPackages()));
    if (listing.tests().isEmpty()) {
      throw folder.refusal(
          "it holds no cases, and no JUnit test that would run; "
              + (listing.leftOut().isEmpty()
                  ? "mark one with @Test"
                  : "enable one, such as " + listing.leftOut().get(0)));
    }
    return listing;
  }

  private void checkNoLibrary(SourceMessage imported, List<String> ownPackages) {
    String name = imported.message();
    String owner = name.replaceFirst("^(\\w+\\.\\w+).*", "$1.");
    if (PUBLISHED.matcher(name).matches()
        && ownPackages.stream().noneMatch(own -> (own + ".").startsWith(owner))) {
      Optional<String> known =
          WELL_KNOWN.keySet().stream().filter(name::startsWith).findAny().map(WELL_KNOWN::get);
      throw folder.refusal(
          "%s:%d needs %s, which is not there; put its jar, and any that it needs, in the problem's lib folder%s"
              .formatted(
                  imported.file(),
                  imported.line(),
                  known.orElse("the library with the package " + name),
                  known.isPresent() ? "" : ". If students write that package, add a solution"));
    }
  }

  /** A slip in a test would be every student's CE. Only a named solution is sure to be whole. */
  private void checkBuilds(Submission solution, TestListing listing, FileCache passed)
      throws InterruptedException {
    String key =
        new Digest()
            .add("tests build")
            .add(sources.toString())
            .add(libraries.keySet().toString())
            .add(Json.write(solution.files()))
            .hex();
    if (passed.get(key).isPresent()) {
      return;
    }
    Wire.Reply built = compile(solution, listing.solutionTypes(), /* listing= */ false);
    Optional<String> fault =
        built.unbuilt().stream()
            .findFirst()
            .map(part -> ownerOf(part) + Words.sentenceEnd(part.words()))
            .or(() -> Optional.ofNullable(built.failed()).map(Compilation.Failed::message));
    if (fault.isPresent()) {
      throw folder.refusal(
          "its tests do not compile with its solution. "
              + fault.get()
              + files.adviceOn(fault.get()));
    }
    passed.put(key, new byte[0]);
  }

  private String ownerOf(Unbuilt part) {
    return sources.containsKey(part.error().file())
        ? part.error().file() + ":" + part.error().line() + ": "
        : "";
  }

  private TestSuite suite(TestListing listing) {
    Map<String, byte[]> resources = new TreeMap<>();
    Map<String, Bytes> working = new TreeMap<>();
    long bytes = 0;
    for (String file : files.data()) {
      Optional<String> resource = SuiteFiles.resourceName(file).or(() -> besideASource(file));
      if (resource.isPresent() || isNamed(file)) {
        Bytes content = Bytes.of(folder.file(file));
        bytes += folder.file(file).toFile().length();
        if (bytes > MAX_DATA_BYTES) {
          throw folder.refusal(
              "its tests' data is over 32 MiB, the limit; shorten or remove " + file);
        }
        digest.add(file).add(folder.checksum(file));
        working.put(file, content);
        // The files are in order, so src/test/resources comes after src/main/resources, and wins.
        resource.ifPresent(name -> resources.put(name, content.all()));
      }
    }
    String defaults =
        new String(resources.getOrDefault("junit-platform.properties", new byte[0]), ISO_8859_1);
    boolean allChained =
        Pattern.compile(
                "(?im)^[\\w. ]*(lifecycle\\.default\\W+per_class|testmethod\\.order\\.default)")
            .matcher(defaults)
            .find();
    String leftOut =
        "Left out, as JUnit would not run them: " + String.join(", ", listing.leftOut());
    TestSuite suite =
        new TestSuite(
            listing.tests().stream()
                .map(test -> allChained && !test.vintage() ? test.chained() : test)
                .toList(),
            listing.leftOut().isEmpty() ? "" : Words.sentenceEnd(Words.abridge(leftOut, 2_000)),
            sources,
            files.provided(),
            listing.solutionTypes(),
            libraries,
            resources,
            working);
    // Samples first, so that no hidden test has run in their JVM.
    return suite.withTests(
        suite.sets().stream()
            .sorted(Comparator.comparing(set -> set.stream().noneMatch(Test::sample)))
            .flatMap(List::stream)
            .toList());
  }

  /** Other files may be the gradebook, or the teacher's notes. */
  private boolean isNamed(String file) {
    String parent = ProblemFolder.parentOf(file);
    List<String> literals = new ArrayList<>(List.of(ProblemFolder.baseOf(file) + '"'));
    if (!parent.isEmpty()) {
      literals.addAll(List.of('"' + parent + '"', '"' + parent + '/', "\"./" + parent));
    }
    return sources.values().stream().anyMatch(text -> literals.stream().anyMatch(text::contains));
  }

  /** An IDE puts a file that lies among the sources on the class path, in their package. */
  private Optional<String> besideASource(String file) {
    return sources.entrySet().stream()
        .filter(
            source ->
                ProblemFolder.parentOf(source.getKey()).equals(ProblemFolder.parentOf(file))
                    && isNamed(file))
        .findFirst()
        .map(source -> DataFiles.packageFolder(source.getValue()) + ProblemFolder.baseOf(file));
  }
}
