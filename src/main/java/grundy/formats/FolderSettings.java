package grundy.formats;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Limits;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Stream;

/** What a folder of cases says of itself: in grundy.yaml, and by the names of its programs. */
public final class FolderSettings {
  public static final String FILE = "grundy.yaml";

  static final int MIN_MEMORY_MIB = 16;
  static final int MAX_MEMORY_MIB = 65_536;
  static final double MIN_SECONDS = 0.1;
  static final double MAX_SECONDS = 86_400;

  private static final Set<String> KEYS =
      Set.of(
          "title",
          "url",
          "time_limit",
          "memory_limit",
          "tolerance",
          "checker",
          "generator",
          "reference");

  /** A program beside the solution. Its name in lower case is its key. */
  public enum Role {
    GENERATOR("gen|generator"),
    REFERENCE("brute|brute_?force|naive|slow|ref|reference"),
    CHECKER("check|checker");

    private final String usualNames;

    Role(String usualNames) {
      this.usualNames = usualNames;
    }

    boolean isUsualName(String file) {
      return file.matches("(?i)(" + usualNames + ")\\.\\w+")
          && Stream.of(Language.values()).anyMatch(each -> each.isSource(file));
    }
  }

  private final ProblemFolder folder;
  private final Settings settings;

  FolderSettings(ProblemFolder folder) {
    this.folder = folder;
    this.settings = Settings.read(folder, fileIn(folder, "").orElse(FILE), Constants.NONE);
  }

  static Optional<String> fileIn(ProblemFolder folder, String inner) {
    return folder
        .find(ProblemFolder.join(inner, FILE))
        .or(() -> folder.find(ProblemFolder.join(inner, "grundy.yml")));
  }

  /** The solution of a command that names none, among the Java files directly in a folder. */
  public static String solutionIn(Path path, String typed, Encoding encoding) {
    ProblemFolder folder = new ProblemFolder(path, typed, encoding);
    FolderSettings settings = new FolderSettings(folder);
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
    return likeliest.get(0);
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
    return limits.withCpuMillis(millis).withMemoryMib(mib);
  }

  Optional<String> tolerance() {
    Optional<String> word = text("tolerance");
    if (word.isPresent() && !isTolerance(word.get())) {
      throw settings.refusal("tolerance", "tolerance " + notATolerance(word.get()));
    }
    return word;
  }

  public static boolean isTolerance(String word) {
    return word.matches("(\\d{1,30}\\.?\\d{0,30}|\\.\\d{1,30})([eE][-+]?\\d{1,2})?");
  }

  public static String notATolerance(String word) {
    return "takes a number that is not negative, such as 1e-6, not '"
        + Words.abridge(word, 40)
        + "'";
  }

  /** The program that grundy.yaml names. */
  public Optional<Path> named(Role role) {
    String key = Words.lowerCase(role);
    Optional<String> name = text(key).map(each -> each.replace('\\', '/'));
    if (name.isPresent()
        && (name.get().matches("/.*|(.*/)?\\.\\./.*") || !folder.has(name.get()))) {
      throw settings.refusal(
          key,
          "the "
              + key
              + " "
              + name.get()
              + " is not in the problem's folder; put it there, or correct the name");
    }
    return name.map(folder::file);
  }

  /** The one that is named, or else the only one with a usual name, such as Gen.java. */
  public Optional<Path> find(Role role) {
    return named(role).or(() -> byUsualName(role).map(folder::file));
  }

  boolean has(Role role) {
    return text(Words.lowerCase(role)).or(() -> byUsualName(role)).isPresent();
  }

  Optional<String> byUsualName(Role role) {
    List<String> names = folder.children("").stream().filter(role::isUsualName).toList();
    return names.size() == 1 ? Optional.of(names.get(0)) : Optional.empty();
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
