package grundy.formats.files;

import static java.util.Objects.requireNonNullElse;

import grundy.engine.build.Language;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.io.archive.JunkFiles;
import java.io.File;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.LinkOption;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.apache.commons.io.FileUtils;
import org.jspecify.annotations.Nullable;

/**
 * The files of a problem, by relative names with {@code /} between their parts. A link is followed
 * only where it stays inside.
 */
public final class ProblemFolder {
  public static final int MAX_ENTRIES = 100_000;
  private static final int MAX_SMALL_FILE_MIB = 4;
  private static final Pattern DOCUMENT =
      Pattern.compile("(?i)(readme|licen[cs]e)(\\.txt)?|.*\\.(md|pdf)");
  private static final Pattern ADDED_TXT =
      Pattern.compile("(?i)(\\.(in|ans|out|ya?ml|ini|timelimit))\\.txt$");

  private final Path root;
  private final String typed;
  private final Encoding encoding;
  private final Map<String, Map<String, String>> byPlainName = new ConcurrentHashMap<>();
  private final boolean isPackage;
  private @Nullable Charset guessed;

  /** {@code typed} is what messages call it. */
  public ProblemFolder(Path root, String typed, Encoding encoding) {
    this(root, typed, encoding, false);
  }

  private ProblemFolder(Path root, String typed, Encoding encoding, boolean isPackage) {
    this.isPackage = isPackage;
    this.encoding = encoding;
    this.typed = typed;
    try {
      this.root = root.toRealPath();
    } catch (IOException e) {
      throw unreadable("", e);
    }
  }

  /** The last part of a name. */
  public static String baseOf(String name) {
    return name.substring(name.lastIndexOf('/') + 1);
  }

  /** The folder that holds a name, or "" for the top. */
  public static String parentOf(String name) {
    return name.substring(0, Math.max(0, name.lastIndexOf('/')));
  }

  public static String join(String folder, String name) {
    return folder.isEmpty() ? name : folder + "/" + name;
  }

  public Encoding encoding() {
    return encoding;
  }

  public ProblemFolder inner(String name) {
    return new ProblemFolder(locate(name), typed, encoding);
  }

  public ProblemFolder asPackage() {
    return new ProblemFolder(root, typed, encoding, true);
  }

  /** A package also ignores what starts with a dash, and may bring a class that has no source. */
  private boolean isIgnored(Path file) {
    String name = file.getFileName().toString();
    boolean needed =
        isPackage
            && name.endsWith(".class")
            && Stream.of(requireNonNullElse(file.resolveSibling("").toFile().list(), new String[0]))
                .noneMatch(Language.JAVA::isSource);
    return (JunkFiles.is(name) && !needed) || (isPackage && name.startsWith("-"));
  }

  public boolean has(String name) {
    return Files.exists(place(name), LinkOption.NOFOLLOW_LINKS);
  }

  /**
   * The name under which a file is there, if it is. Windows shows neither a name's letter case nor
   * the .txt that Notepad adds, so problem.YAML and problem.yaml.txt are both problem.yaml.
   */
  public Optional<String> find(String name) {
    if (has(name)) {
      return Optional.of(name);
    } else if (!isFolder(parentOf(name))) {
      return Optional.empty();
    }
    Map<String, String> present = byPlainName.computeIfAbsent(parentOf(name), this::plainNames);
    return Optional.ofNullable(present.get(plain(name)));
  }

  /** In lower case, and without a .txt that follows another ending. */
  public static String plain(String name) {
    return withoutTxt(name).toLowerCase(Locale.ROOT);
  }

  /** A README or the like, which may lie anywhere. */
  public boolean isDocument(String name) {
    return !isFolder(name) && DOCUMENT.matcher(baseOf(name)).matches();
  }

  /** A name without its ending. */
  public static String stemOf(String name) {
    String bare = withoutTxt(name);
    return bare.substring(0, Math.max(0, bare.lastIndexOf('.')));
  }

  private static String withoutTxt(String name) {
    return ADDED_TXT.matcher(name).replaceFirst("$1");
  }

  private Map<String, String> plainNames(String folder) {
    Map<String, String> names = new HashMap<>();
    children(folder).forEach(child -> names.putIfAbsent(plain(child), child));
    return names;
  }

  public boolean isFolder(String name) {
    return Files.isDirectory(place(name));
  }

  /** What lies directly in a folder, in order and without junk; nothing if it is not there. */
  public List<String> children(String folder) {
    if (!has(folder)) {
      return List.of();
    }
    try (Stream<Path> children = Files.list(locate(folder))) {
      return children
          .filter(child -> !GrundyOutput.is(child))
          .filter(child -> !isIgnored(child))
          .map(child -> child.getFileName().toString())
          .map(name -> join(folder, name))
          .sorted()
          .toList();
    } catch (IOException | UncheckedIOException e) {
      throw unreadable(folder, e);
    }
  }

  /** The files at any depth in a folder, where a folder's files stand at the folder's own place. */
  public List<String> filesUnder(String folder) {
    Walk walk = new Walk();
    if (has(folder)) {
      walk.enter(folder);
    }
    return walk.files;
  }

  /** A file that is there, is inside and can be read. */
  public Path file(String name) {
    Path file = locate(name);
    if (!Files.isRegularFile(file)) {
      throw refusal(name + " is not an ordinary file; put one in its place");
    } else if (!Files.isReadable(file)) {
      throw refusal("cannot read " + name + ": permission denied; check its permissions");
    }
    return file;
  }

  public CleanText cleanText(String name) {
    return new CleanText(file(name), encoding, this::guessCharset);
  }

  /** Programs are left out, so that a solution that lies in the folder cannot change the cases. */
  private synchronized Charset guessCharset() {
    if (guessed == null) {
      guessed =
          encoding.guess(
              filesUnder("").stream()
                  .filter(name -> !plain(name).endsWith(".pdf"))
                  .filter(name -> !Language.isAnySource(name))
                  .filter(name -> Files.isRegularFile(place(name)) && Files.isReadable(place(name)))
                  .map(this::place)
                  .filter(this::isInside)
                  .map(Bytes::of)
                  .toList());
    }
    return guessed;
  }

  /** The same folder in this encoding, unless the user has stated one. */
  public ProblemFolder preferring(Encoding other) {
    return encoding.stated() == null ? new ProblemFolder(root, typed, other) : this;
  }

  /** Its length and CRC, since SHA-256 of large cases would take longer than grading them. */
  public String checksum(String name) {
    File file = file(name).toFile();
    try {
      return file.length() + " " + FileUtils.checksumCRC32(file);
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** All of a file of settings or of source code. */
  public byte[] read(String name) {
    try {
      return Files.readAllBytes(smallFile(name));
    } catch (IOException e) {
      throw unreadable(name, e);
    }
  }

  /** A file of settings, however it was saved. Copying from a page brings no-break spaces. */
  public String text(String name) {
    return new CleanText(smallFile(name), encoding, this::guessCharset)
        .text()
        .replace('\u00a0', ' ');
  }

  /** An error that says which problem it is about. */
  public UnusableInputException refusal(String causeAndCure) {
    return new UnusableInputException(about(causeAndCure));
  }

  public String about(String remark) {
    return typed + ": " + remark;
  }

  public Path place(String name) {
    try {
      return root.resolve(name);
    } catch (InvalidPathException e) {
      throw refusal(name + " is not a valid name in this locale; rename it, or set LC_ALL=C.UTF-8");
    }
  }

  private boolean isInside(Path file) {
    try {
      return file.toRealPath().startsWith(root);
    } catch (IOException gone) {
      return false;
    }
  }

  private Path locate(String name) {
    try {
      Path real = place(name).toRealPath();
      if (!real.startsWith(root)) {
        throw refusal(name + " is a link that leads outside the problem; put a copy in its place");
      }
      return real;
    } catch (IOException e) {
      throw e instanceof NoSuchFileException && Files.isSymbolicLink(place(name))
          ? refusal(name + " is a link that leads nowhere; put the file itself in its place")
          : unreadable(name, e);
    }
  }

  private Path smallFile(String name) {
    Path file = file(name);
    if (file.toFile().length() > MAX_SMALL_FILE_MIB << 20) {
      throw refusal(name + " is over " + MAX_SMALL_FILE_MIB + " MiB, the limit; shorten it");
    }
    return file;
  }

  private UnusableInputException unreadable(String name, Exception cause) {
    String what = name.isEmpty() ? "the folder" : name;
    return refusal("cannot read " + what + ": " + Reasons.of(cause) + "; check its permissions");
  }

  private final class Walk {
    final List<String> files = new ArrayList<>();
    private final Set<Path> open = new HashSet<>();
    private int entries;

    void enter(String folder) {
      Path real = locate(folder);
      if (!open.add(real)) {
        throw refusal(folder + " is a link to a folder that holds it; remove the link");
      }
      for (String child : children(folder)) {
        if (++entries > MAX_ENTRIES) {
          throw refusal(
              "it holds over "
                  + Words.count(MAX_ENTRIES, "file")
                  + "; name the problem's own folder");
        } else if (isFolder(child)) {
          enter(child);
        } else {
          files.add(child);
        }
      }
      open.remove(real);
    }
  }
}
