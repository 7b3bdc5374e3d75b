package grundy.engine.compile;

import grundy.io.Bytes;
import grundy.io.CanvasNames;
import grundy.io.Words;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.function.Supplier;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * Collects the data files that a program may read with {@code getResource}. A file named like a
 * case's is never one: an answer must not reach the program, and a template would read a stray
 * input in place of the judge's.
 */
public final class DataFiles {
  public static final int MAX_BYTES = 4 << 20;

  /** For files that no source names, so that they cannot crowd out those that one does. */
  private static final int MAX_UNNAMED_BYTES = 2 << 20;

  private static final int MAX_UNNAMED_FILES = 200;
  private static final Pattern LITERAL = Pattern.compile("\"([^\"\\\\\\n]{1,200})\"");
  private static final Pattern LIKE_A_CASE =
      Pattern.compile(
          "(?is)(.*[^a-z])?(inp?|input|out|output|ans|answer|expected|res(?=\\d*$)|sol)s?[-_ ]?[\\d_-]*([./].*)?"
              + "|.*\\.(a|interaction|prob)|(.*/)?[io]\\.\\d+");
  private static final Pattern NO_DATA = Pattern.compile("(?is).*\\.(java|class|jar|zip|kpp)");
  private static final Pattern RESOURCE_FOLDER =
      Pattern.compile("(?s)(|.*?/)(?:src/main/|src/)?(?<!test/)(?:resources|res)/(.+)");

  private final Submission submission;
  private final boolean read;
  private final Set<String> literals = new TreeSet<>();
  private final Set<String> fileNames;
  private final Map<String, byte[]> found = new TreeMap<>();
  private final List<String> notes = new ArrayList<>();
  private long namedBytes;
  private long unnamedBytes;

  public DataFiles(Submission submission) {
    this.submission = submission;
    Neighbourhood near = submission.neighbourhood();
    List<String> texts =
        Stream.concat(Stream.of(submission), near == null ? Stream.empty() : near.files().stream())
            .flatMap(each -> each.files().stream())
            .map(SourceFile::text)
            .toList();
    read =
        texts.stream()
            .anyMatch(text -> text.contains("getResource") || text.contains("ResourceBundle"));
    for (String text : texts) {
      LITERAL.matcher(text).results().forEach(each -> literals.add(each.group(1)));
    }
    fileNames =
        literals.stream()
            .map(each -> each.substring(each.lastIndexOf('/') + 1))
            .collect(Collectors.toSet());
  }

  /** Whether offering this file could have any effect. */
  public boolean concerns(String path) {
    return !NO_DATA.matcher(path).matches() && (read || isNamed(path));
  }

  private boolean isNamed(String path) {
    String name = path.substring(path.lastIndexOf('/') + 1);
    return fileNames.contains(name) || fileNames.contains(CanvasNames.original(name));
  }

  /** Takes a file of the submission's own, by its path there, or notes why it does not. */
  public void offer(String path, long size, Supplier<byte[]> content) {
    if (!concerns(path) || found.containsKey(path)) {
      return;
    }
    boolean named = isNamed(path);
    String why;
    if (LIKE_A_CASE.matcher(path).matches()) {
      why = read ? "it is named like a case's input or answer" : "";
    } else if (!read) {
      why = "a program reaches its own data only with getResourceAsStream";
    } else if (named
        ? namedBytes + size > MAX_BYTES
        : unnamedBytes + size > MAX_UNNAMED_BYTES || found.size() >= MAX_UNNAMED_FILES) {
      why = "a program's resources may hold " + (MAX_BYTES >> 20) + " MiB";
    } else {
      found.put(path, content.get());
      namedBytes += named ? size : 0;
      unnamedBytes += named ? 0 : size;
      return;
    }
    if (named && !why.isEmpty()) {
      notes.add(Words.abridge(path, 200) + " was left out: " + why + ".");
    }
  }

  void offer(String path, Path file) throws IOException {
    if (concerns(path)) {
      offer(path, Files.size(file), Bytes.of(file)::all);
    }
  }

  /** A file that is given alone may lie among other people's, so it gets only what it names. */
  void offerAround(Path source) throws IOException {
    if (!read) {
      return;
    }
    Path home = source.resolveSibling("");
    String folder =
        submission.files().stream()
            .filter(each -> source.endsWith(each.name()))
            .map(each -> packageFolder(each.text()))
            .findFirst()
            .orElse("");
    offerNamed(home, "");
    if (home.toString().concat("/").endsWith("/" + folder)) {
      Path root = home.resolve("../".repeat(folder.split("/", -1).length - 1)).normalize();
      Path resources = root.endsWith("src/main/java") ? root.resolveSibling("resources") : root;
      offerNamed(root, "resources/");
      offerNamed(resources, "resources/");
      offerNamed(resources.resolve(folder), "resources/" + folder);
    }
  }

  private void offerNamed(Path folder, String prefix) throws IOException {
    for (String literal : literals) {
      String name = literal.replaceFirst("^/", "");
      if (isPlain(name)
          && Files.isRegularFile(folder.resolve(name))
          && folder.resolve(name).toRealPath().equals(folder.resolve(name))
          && !found.containsKey(name)) {
        offer(prefix + name, folder.resolve(name));
      }
    }
  }

  /** Whether it is a relative path that stays in its folder, and passes through no hidden one. */
  private static boolean isPlain(String name) {
    try {
      return !Path.of(name).isAbsolute() && !name.matches("(?s)|(.*/)?\\..*|.*(/|\\\\.*)");
    } catch (InvalidPathException e) {
      return false;
    }
  }

  public Submission added() {
    List<String> adaptations = new ArrayList<>(submission.adaptations());
    notes.stream().distinct().limit(10).forEach(adaptations::add);
    return submission.with(submission.files(), adaptations).withResources(found);
  }

  /**
   * The resources under the names by which these sources find them: as an IDE's build would, from
   * the root of the sources and from a resource folder, and beside a source wherever it lies.
   */
  public static Map<String, byte[]> onClassPath(
      Map<String, byte[]> resources, List<SourceFile> sources) {
    SortedMap<String, byte[]> named = new TreeMap<>();
    for (SourceFile source : sources) {
      String home = source.name().substring(0, source.name().lastIndexOf('/') + 1);
      String folder = packageFolder(source.text());
      String root =
          ("/" + home).endsWith("/" + folder)
              ? home.substring(0, home.length() - folder.length())
              : home;
      resources.forEach(
          (path, bytes) -> {
            Matcher inFolder = RESOURCE_FOLDER.matcher(path);
            if (path.startsWith(home)) {
              put(named, folder + path.substring(home.length()), bytes);
            }
            if (path.startsWith(root)) {
              put(named, path.substring(root.length()), bytes);
            }
            if (inFolder.matches() && home.startsWith(inFolder.group(1))) {
              put(named, inFolder.group(2), bytes);
            }
          });
    }
    new TreeMap<>(named).forEach((name, bytes) -> put(named, CanvasNames.original(name), bytes));
    return named;
  }

  /** The first of a name stays, and no name is both a file's and a folder's. */
  private static void put(SortedMap<String, byte[]> named, String name, byte[] bytes) {
    boolean clash = !named.subMap(name + "/", name + "0").isEmpty();
    for (int slash = name.indexOf('/'); slash >= 0; slash = name.indexOf('/', slash + 1)) {
      clash |= named.containsKey(name.substring(0, slash));
    }
    if (!clash && isPlain(name)) {
      named.putIfAbsent(name, bytes);
    }
  }

  /** Such as {@code a/b/}; empty outside any package. */
  public static String packageFolder(String text) {
    Matcher declared = Neighbourhood.PACKAGE.matcher(text);
    return declared.find() ? declared.group(1).replace('.', '/') + "/" : "";
  }
}
