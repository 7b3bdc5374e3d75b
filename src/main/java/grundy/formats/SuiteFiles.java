package grundy.formats;

import static java.nio.charset.StandardCharsets.ISO_8859_1;

import grundy.engine.build.Language;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Sorts the files of a teacher's project, in Maven's or Gradle's layout or in none, into tests,
 * provided classes, the solution, libraries and data. Each is a name in the problem's folder.
 *
 * @param others the Java files that are none of these, such as a starter beside a named solution
 */
public record SuiteFiles(
    List<String> tests,
    List<String> provided,
    List<String> solution,
    List<String> others,
    List<String> libraries,
    List<String> data) {

  private static final Pattern BUILT =
      Pattern.compile("((?!src/)[^/]+/)*(target|build|out|bin)/.*");
  private static final Pattern TEST_FOLDER = Pattern.compile("(?i)((?:.*?/)??tests?)/.*");
  private static final Pattern NAMES_JUNIT =
      Pattern.compile("\\borg\\.junit\\.|\\bjunit\\.framework\\.");

  /** A solution may import JUnit too, and not use it. */
  private static final Pattern USES_JUNIT =
      Pattern.compile("@[\\w.]*Test|@Theory|@Before|TestCase\\b|\\bassert[A-Z]\\w*\\(");

  /** A test may also extend the class that it tests, to reach a protected method. */
  private static final Pattern HELPS_TESTS =
      Pattern.compile("\\w*(Base|Harness|Support|Fixture|Helper)");

  private static final Pattern RESOURCE = Pattern.compile("(?:.*?/)??(?:resources|res)/(.+)");
  private static final Pattern NO_DATA = Pattern.compile("(?i).*\\.(java|jar|zip|kpp|kt)");

  /** Nothing for a folder of cases, even if someone keeps tests of their own in it. */
  static Optional<SuiteFiles> in(ProblemFolder folder, FolderSettings settings) {
    List<String> files = new ArrayList<>(OwnProblem.filesBesideSolutions(folder));
    files.removeIf(BUILT.asMatchPredicate());
    Optional<List<String>> named = settings.filesAt("tests");
    List<String> sources = sourcesAmong(files);
    if (named.isEmpty()
        && (sources.isEmpty()
            || settings.description().isPresent()
            || !new BareCases(
                    folder,
                    files.stream()
                        .filter(file -> resourceName(file).isEmpty() && !CaseNames.isDoubtful(file))
                        .toList())
                .isEmpty())) {
      return Optional.empty();
    }
    List<String> provided = sourcesAmong(settings.filesAt("provided").orElse(List.of()));
    List<String> tests =
        new ArrayList<>(
            named.map(SuiteFiles::sourcesAmong).orElseGet(() -> testsAmong(folder, sources)));
    if (named.isEmpty() && tests.isEmpty()) {
      return Optional.empty();
    }
    sources.removeAll(provided);
    tests.removeAll(provided);
    sources.removeAll(tests);
    List<String> solution =
        new ArrayList<>(
            settings
                .solutionFiles()
                .map(SuiteFiles::sourcesAmong)
                .orElseGet(() -> solutionAmong(sources)));
    solution.removeAll(provided);
    if (named.isPresent()) {
      solution.removeAll(tests);
    } else {
      tests.removeAll(solution.stream().filter(file -> !usesJunit(folder, file)).toList());
      solution.removeAll(tests);
    }
    sources.removeAll(solution);
    List<String> jars =
        new ArrayList<>(
            settings
                .filesAt("libraries")
                .orElseGet(
                    () ->
                        files.stream()
                            .filter(file -> file.matches("(?i)([^/]+/)?libs?/.*"))
                            .toList()));
    jars.removeIf(file -> !ProblemFolder.plain(file).endsWith(".jar"));
    files.removeIf(NO_DATA.asMatchPredicate());
    return Optional.of(new SuiteFiles(tests, provided, solution, sources, jars, files));
  }

  private static List<String> sourcesAmong(List<String> files) {
    List<String> sources = new ArrayList<>(files);
    sources.removeIf(file -> !Language.JAVA.isSource(file) || file.endsWith("-info.java"));
    return sources;
  }

  /** Only the outermost test folders count: deeper ones may be in hand-ins that lie here too. */
  private static List<String> testsAmong(ProblemFolder folder, List<String> sources) {
    List<String> sure = sources.stream().filter(file -> usesJunit(folder, file)).toList();
    List<String> homes =
        sure.stream()
            .map(TEST_FOLDER::matcher)
            .filter(Matcher::matches)
            .map(home -> home.group(1) + "/")
            .distinct()
            .toList();
    int depth = homes.stream().mapToInt(SuiteFiles::depth).min().orElse(0);
    if (depth == 0 || sure.stream().anyMatch(file -> depth(file) == 0)) {
      int deepest = depth == 0 ? Integer.MAX_VALUE : 0;
      Set<String> bases =
          sure.stream()
              .flatMap(test -> superclassOf(folder, test).stream())
              .filter(HELPS_TESTS.asMatchPredicate())
              .collect(Collectors.toSet());
      return sources.stream()
          .filter(file -> depth(file) <= deepest)
          .filter(
              file ->
                  sure.contains(file)
                      || bases.contains(classOf(file))
                      || (!sure.isEmpty()
                          && ProblemFolder.baseOf(file).matches(".*Test(?![a-rt-z]).*")))
          .toList();
    }
    return sources.stream()
        .filter(
            file -> homes.stream().anyMatch(home -> depth(home) == depth && file.startsWith(home)))
        .toList();
  }

  private static boolean usesJunit(ProblemFolder folder, String file) {
    String start = startOf(folder, file);
    return NAMES_JUNIT.matcher(start).find() && USES_JUNIT.matcher(start).find();
  }

  private static Optional<String> superclassOf(ProblemFolder folder, String test) {
    return Pattern.compile("\\bclass\\s+" + Pattern.quote(classOf(test)) + "\\s+extends\\s+(\\w+)")
        .matcher(startOf(folder, test))
        .results()
        .map(found -> found.group(1))
        .findFirst();
  }

  private static String classOf(String file) {
    return ProblemFolder.stemOf(ProblemFolder.baseOf(file));
  }

  /** Without its zero bytes, UTF-16 is as good as ASCII for finding a word. */
  private static String startOf(ProblemFolder folder, String file) {
    return new String(Bytes.of(folder.file(file)).first(1 << 16), ISO_8859_1).replace("\0", "");
  }

  private static int depth(String name) {
    return (int) name.chars().filter(letter -> letter == '/').count();
  }

  private static List<String> solutionAmong(List<String> sources) {
    return Stream.of("(?i)solution/.*", "([^/]+/)?src/main/.*", "src/.*", "[^/]+")
        .map(place -> sources.stream().filter(file -> file.matches(place)).toList())
        .filter(found -> !found.isEmpty())
        .findFirst()
        .orElse(sources);
  }

  /** What {@code getResource} calls a file of a resource folder. */
  static Optional<String> resourceName(String file) {
    return Optional.of(RESOURCE.matcher(file))
        .filter(Matcher::matches)
        .map(found -> found.group(1));
  }

  /** A sentence, after a space, if a complaint names a class that is here but is not handed out. */
  public String adviceOn(String complaint) {
    return others.stream()
        .filter(
            file ->
                complaint.matches("(?s).*\\b" + Pattern.quote(classOf(file)) + "\\b(?!\\.java).*"))
        .filter(
            file ->
                solution.stream()
                    .noneMatch(own -> ("/" + own).endsWith("/" + ProblemFolder.baseOf(file))))
        .findFirst()
        .map(
            file ->
                " If students are given " + file + ", list it under 'provided:' in grundy.yaml.")
        .orElse("");
  }

  /** These files as a submission. */
  public static Submission read(ProblemFolder folder, List<String> names) {
    Map<String, byte[]> files = new HashMap<>();
    names.forEach(name -> files.put(name, folder.read(name)));
    return names.isEmpty()
        ? new Submission(List.of())
        : SubmissionReader.of(files, folder.encoding());
  }
}
