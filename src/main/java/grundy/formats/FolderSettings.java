package grundy.formats;

import grundy.engine.build.Language;
import grundy.engine.build.Role;
import grundy.formats.compare.FolderComparison;
import grundy.formats.compare.Tolerance;
import grundy.formats.files.CaseFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.formats.files.Settings;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.io.YamlTree;
import grundy.io.archive.JunkFiles;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.problem.description.Description;
import grundy.problem.description.DescriptionException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.regex.Pattern;

/** What a folder of cases says of itself: in grundy.yaml, and by the names of its programs. */
public final class FolderSettings {
  public static final String FILE = "grundy.yaml";

  static final int MIN_MEMORY_MIB = 16;
  static final int MAX_MEMORY_MIB = 65_536;
  private static final int MAX_STACK_MIB = 1_024;
  static final double MIN_SECONDS = 0.1;
  static final double MAX_SECONDS = 86_400;

  private static final Pattern TOLERANCE =
      Pattern.compile("(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");
  private static final Set<String> KEYS =
      Set.of(
          "title",
          "url",
          "time_limit",
          "memory_limit",
          "tolerance",
          "encoding",
          "input",
          "groups",
          "forbid",
          "checker",
          "generator",
          "reference",
          "tests",
          "solution",
          "provided",
          "libraries",
          "files",
          "interactor",
          "compare",
          "stack_limit");

  private final ProblemFolder folder;

  private final Settings settings;

  FolderSettings(ProblemFolder folder) {
    this(
        folder,
        fileIn(folder, "").isEmpty() && PolygonSettings.areIn(folder, "")
            ? Settings.parse(
                folder, PolygonSettings.FILE, YamlTree.write(PolygonSettings.read(folder)))
            : Settings.read(folder, fileIn(folder, "").orElse(FILE), Constants.NONE));
  }

  private FolderSettings(ProblemFolder folder, Settings settings) {
    this.folder = folder;
    this.settings = settings;
  }

  /** Where there is no grundy.yaml, cph's file has the limits. */
  FolderSettings orThoseOf(CphFile cph) {
    return settings.keys().isEmpty()
        ? new FolderSettings(folder, Settings.parse(folder, cph.name(), cph.problem().settings()))
        : this;
  }

  /** Without what a solution's own run leaves, and the tests of a Polygon package's programs. */
  List<String> mayHoldCases(List<String> files) {
    boolean polygon = PolygonSettings.areIn(folder, "");
    CaseSetup.NamedFiles named = namedFiles();
    List<String> others = new ArrayList<>(files);
    others.removeIf(
        file ->
            polygon
                ? file.contains("/") && !file.startsWith("tests/")
                : file.equals(named.input()) || file.equals(named.output()));
    return others.stream().anyMatch(CaseNames::mayBeInput) ? others : files;
  }

  static Optional<String> fileIn(ProblemFolder folder, String inner) {
    return folder
        .find(ProblemFolder.join(inner, FILE))
        .or(() -> folder.find(ProblemFolder.join(inner, "grundy.yml")));
  }

  /**
   * The solution of a command that names none, among the Java files directly in a folder, or beside
   * its tests.
   */
  public static List<String> solutionIn(Path path, String typed, Encoding encoding) {
    ProblemFolder folder = new ProblemFolder(path, typed, encoding);
    FolderSettings settings = new FolderSettings(folder);
    Optional<SuiteFiles> suite = SuiteFiles.in(folder, settings);
    if (suite.filter(files -> !files.solution().isEmpty()).isPresent()) {
      return suite.get().solution();
    } else if (suite.isPresent()) {
      throw new UnusableInputException(
          typed + " holds tests and no solution; name the solution's FILE after it");
    }
    List<String> sources = new ArrayList<>(folder.children(""));
    sources.removeIf(name -> !Language.JAVA.isSource(name));
    for (Role role : Role.values()) {
      Optional<String> named =
          settings.text(Words.lowerCase(role)).map(name -> name.replaceFirst("^\\./", ""));
      sources.removeIf(name -> role.isUsualName(name) || named.equals(Optional.of(name)));
    }
    List<String> usual =
        sources.stream().filter(name -> name.matches("(Main|Solution)\\.java")).toList();
    List<String> likeliest = usual.isEmpty() ? sources : usual;
    if (likeliest.size() != 1) {
      String where = typed.equals(".") ? "this folder" : typed;
      throw new UnusableInputException(
          likeliest.isEmpty()
              ? where + " holds no solution, such as Main.java; name the PROBLEM and the FILE"
              : where
                  + " holds "
                  + Words.abridge(String.join(", ", likeliest), 200)
                  + "; name the one that is the solution");
    }
    return likeliest;
  }

  void noteUnknownKeys(Consumer<String> notes) {
    settings.noteKeysOtherThan(KEYS, notes);
  }

  Optional<String> title() {
    return text("title");
  }

  /** A page may link to it, so it is nothing but a web address. */
  Optional<String> url() {
    return text("url").filter(FolderSettings::isWebAddress);
  }

  static boolean isWebAddress(String url) {
    return url.matches("(?i)https?://[^\\s\\p{C}]{1,2000}");
  }

  Limits limits() {
    Limits limits = Limits.DEFAULT;
    long millis =
        number("time_limit", MIN_SECONDS, MAX_SECONDS, "seconds from 0.1 to 86400")
            .map(seconds -> Math.round(seconds * 1000))
            .orElse(limits.cpuMillis());
    int mib =
        number("memory_limit", MIN_MEMORY_MIB, MAX_MEMORY_MIB, "MiB from 16 to 65536")
            .map(Double::intValue)
            .orElse(limits.memoryMib());
    Optional<Double> stack = number("stack_limit", 1, MAX_STACK_MIB, "MiB from 1 to 1024");
    return new Limits(millis, mib, limits.outputBytes(), stack.map(Double::intValue).orElse(null));
  }

  CaseSetup.NamedFiles namedFiles() {
    Settings files = settings.isMap("files") ? settings.map("files") : null;
    if (files == null && !settings.keys().contains("files")) {
      return CaseSetup.NamedFiles.NONE;
    } else if (files == null || !Set.of("input", "output").containsAll(files.keys())) {
      throw settings.refusal("files", "files takes the form {input: hay.in, output: hay.out}");
    }
    CaseSetup.NamedFiles named =
        new CaseSetup.NamedFiles(fileName(files, "input"), fileName(files, "output"), false);
    if (named.any() && named.input().equals(named.output())) {
      throw settings.refusal("files", "the input and the output need two names");
    } else if (named.any() && has(Role.INTERACTOR)) {
      throw settings.refusal("files", "an interactor talks on the standard streams; drop files");
    }
    return named;
  }

  private static String fileName(Settings files, String key) {
    String name = files.text(key).orElse("").strip().replaceFirst("^std(in|out)$", "");
    if (!name.isEmpty() && !isFileName(name)) {
      throw files.refusal(key, key + " takes a file's name without a folder, such as hay.in");
    }
    return name;
  }

  static boolean isFileName(String name) {
    return name.matches("[\\p{L}\\p{N}_][\\p{L}\\p{N}_. -]{0,99}");
  }

  /** A tolerance that the user gave wins over the stated one. */
  public FolderComparison comparison(Optional<String> given) {
    List<String> words = settings.words("compare").orElse(List.of());
    if (!Set.of("ignore_case", "blank_lines").containsAll(words)) {
      throw settings.refusal(
          "compare", "compare takes [ignore_case], [blank_lines] or [ignore_case, blank_lines]");
    }
    return new FolderComparison(
        given.or(this::tolerance), words.contains("ignore_case"), words.contains("blank_lines"));
  }

  Optional<Path> interactor(Consumer<String> notes) {
    return named(Role.INTERACTOR)
        .or(() -> only(Role.INTERACTOR, usualNames(Role.INTERACTOR), notes));
  }

  Optional<Encoding> encoding() {
    try {
      return text("encoding").map(Encoding::named);
    } catch (UnusableInputException unknown) {
      throw settings.refusal(
          "encoding", "encoding takes a name that Java knows, such as windows-1252 or GBK");
    }
  }

  Optional<Description> description() {
    try {
      return settings.text("input").filter(text -> !text.isBlank()).map(Description::parse);
    } catch (DescriptionException e) {
      throw settings.refusal("input", e.line(), e.column(), e.reason());
    }
  }

  FolderGroups groups(Optional<Description> description) {
    return FolderGroups.read(settings, description);
  }

  List<String> forbidden() {
    return ForbiddenNames.read(settings);
  }

  /** The file of these settings, which may not be there yet. */
  public Path file() {
    return fileIn(folder, "").map(folder::file).orElseGet(() -> folder.place(FILE));
  }

  private Optional<String> tolerance() {
    Optional<String> word = text("tolerance");
    if (word.isPresent() && !isTolerance(word.get())) {
      throw settings.refusal("tolerance", "tolerance " + notATolerance(word.get()));
    }
    return word;
  }

  /** A relative error of 1 would let 0 pass for any answer. */
  public static boolean isTolerance(String word) {
    return TOLERANCE.matcher(word).matches() && Double.parseDouble(word) < 1;
  }

  public static String notATolerance(String word) {
    String shown = "'" + Words.abridge(word, 40) + "'";
    if (!TOLERANCE.matcher(word).matches()) {
      return "takes a number that is not negative, such as 1e-6, not " + shown;
    }
    String meant =
        word.matches("\\d\\d?") ? "1e-" + word : word.replaceFirst("[eE]\\+?(?=\\d)", "e-");
    return "must be less than 1, since "
        + shown
        + " would let 0 pass for any answer; "
        + (isTolerance(meant)
            ? "did you mean " + meant + ", with a minus?"
            : "write one such as 1e-6");
  }

  /** The program that grundy.yaml names. */
  public Optional<Path> named(Role role) {
    String key = Words.lowerCase(role);
    Optional<String> name = text(key).map(each -> each.replace('\\', '/'));
    return name.map(each -> folder.file(inside(key, each)));
  }

  /** The files that a key names, or that lie in the folders which it names. */
  Optional<List<String>> filesAt(String key) {
    Optional<List<String>> names =
        settings.isList(key) ? settings.words(key) : text(key).map(List::of);
    return names.map(all -> all.stream().flatMap(name -> filesOf(key, name).stream()).toList());
  }

  /** A hidden folder does not travel to a worker, which needs no solution. */
  Optional<List<String>> solutionFiles() {
    boolean leftBehind =
        !settings.isList("solution")
            && text("solution")
                .filter(name -> JunkFiles.is(tidy(name)) && !folder.has(name.split("/", -1)[0]))
                .isPresent();
    return leftBehind ? Optional.of(List.of()) : filesAt("solution");
  }

  private List<String> filesOf(String key, String typed) {
    String name = tidy(typed);
    if (name.contains("*")) {
      Predicate<String> matches =
          Pattern.compile(Pattern.quote(name).replace("*", "\\E[^/]*\\Q")).asMatchPredicate();
      return folder.filesUnder("").stream().filter(matches).toList();
    }
    return folder.isFolder(inside(key, name)) ? folder.filesUnder(name) : List.of(name);
  }

  private static String tidy(String name) {
    return name.replace('\\', '/').replaceAll("^\\.(/|$)|(?<=.)/$", "");
  }

  private String inside(String key, String name) {
    if (name.matches("/.*|(.*/)?\\.\\.(/.*)?") || !folder.has(name)) {
      throw settings.refusal(
          key,
          "the "
              + key
              + " "
              + name
              + " is not in the problem's folder; put it there, or correct the name");
    }
    return name;
  }

  /** The one that is named, or else the only one with a usual name, such as Gen.java. */
  public Optional<Path> find(Role role) {
    return named(role).or(() -> byUsualName(role).map(folder::file));
  }

  /**
   * The checker that is named, or else the one with a usual name that lies in the problem's folder
   * or in one that holds all of its cases.
   */
  Optional<Path> checker(List<String> files, List<CaseFiles> cases, Consumer<String> notes) {
    Optional<Path> named = named(Role.CHECKER);
    if (named.isPresent()) {
      return named;
    }
    List<String> found =
        files.stream()
            .filter(file -> Role.CHECKER.isUsualName(ProblemFolder.baseOf(file)))
            .filter(file -> isAboveAll(ProblemFolder.parentOf(file), cases))
            .toList();
    return only(Role.CHECKER, found, notes);
  }

  /** Refuses several, since the cases would be judged by the wrong one or by none. */
  private Optional<Path> only(Role role, List<String> found, Consumer<String> notes) {
    String key = Words.lowerCase(role);
    if (found.size() > 1) {
      String flag = role == Role.CHECKER ? "with --checker or " : "";
      throw folder.refusal(
          "it holds several %ss, %s; keep one, or name it %sas '%1$s:' in %s"
              .formatted(key, Words.abridge(String.join(" and ", found), 200), flag, FILE));
    }
    found.forEach(file -> notes.accept(folder.about("using the " + key + " " + file)));
    return found.stream().findFirst().map(folder::file);
  }

  private static boolean isAboveAll(String home, List<CaseFiles> cases) {
    return home.isEmpty()
        || (!cases.isEmpty()
            && cases.stream().allMatch(each -> each.input().startsWith(home + "/")));
  }

  boolean has(Role role) {
    return text(Words.lowerCase(role)).or(() -> byUsualName(role)).isPresent();
  }

  private Optional<String> byUsualName(Role role) {
    List<String> names = usualNames(role);
    return names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty();
  }

  private List<String> usualNames(Role role) {
    return folder.children("").stream().filter(role::isUsualName).toList();
  }

  private Optional<String> text(String key) {
    return settings.text(key).map(String::strip).filter(text -> !text.isEmpty());
  }

  private Optional<Double> number(String key, double least, double most, String wanted) {
    Optional<String> word = text(key);
    Optional<Double> value =
        word.filter(Tolerance::isNumber)
            .map(Double::valueOf)
            .filter(each -> each >= least && each <= most);
    if (word.isPresent() && value.isEmpty()) {
      throw settings.refusal(
          key,
          key
              + " takes "
              + wanted
              + ", as a plain number, not '"
              + Words.abridge(word.get(), 40)
              + "'");
    }
    return value;
  }
}
