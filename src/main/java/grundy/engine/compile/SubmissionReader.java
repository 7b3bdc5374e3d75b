package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Encoding;
import grundy.io.Encoding.Choice;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.InvalidPathException;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.HexFormat;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Reads a submission within bounds. What it cannot use is an {@link UnusableInputException}. */
public final class SubmissionReader {
  public static final int MAX_FILE_BYTES = 1 << 20;
  public static final int MAX_FILES = 200;
  static final int MAX_TOTAL_BYTES = 4 << 20;

  /** Standard input and pipes have no name, so they get the one that HackerRank uses. */
  private static final String UNNAMED = "Solution.java";

  private final Encoding encoding;
  private final Map<String, byte[]> files = new LinkedHashMap<>();
  private final Set<Path> seen = new HashSet<>();
  private final Map<String, Path> others = new TreeMap<>();
  private final List<Path> named = new ArrayList<>();
  private long totalBytes;

  private SubmissionReader(Encoding encoding) {
    this.encoding = encoding;
  }

  /** Files, folders and pipes as the user typed them, where {@code -} is standard input. */
  public static Submission read(
      Path workingFolder, List<String> typedPaths, InputStream stdin, Encoding encoding) {
    SubmissionReader reader = new SubmissionReader(encoding);
    Path loneFile = null;
    for (String typed : typedPaths) {
      try {
        if (typed.isEmpty()) {
          throw new UnusableInputException("the file name is empty; name your solution's file");
        }
        Path path = workingFolder.resolve(typed);
        if (typed.equals("-")) {
          reader.add(UNNAMED, piped(stdin, "standard input"));
        } else if (Files.isDirectory(path)) {
          SourceFolder folder = SourceFolder.walk(path, typed);
          reader.others.putAll(folder.others());
          for (Map.Entry<String, Path> file : folder.sources().entrySet()) {
            reader.addFile(file.getKey(), file.getValue());
          }
        } else if (Files.isRegularFile(path)) {
          reader.addFile(path.getFileName().toString(), path);
          reader.named.add(path.toRealPath());
          loneFile = typedPaths.size() == 1 ? path.toRealPath() : null;
        } else {
          try (InputStream pipe = Files.newInputStream(path)) {
            reader.add(UNNAMED, piped(pipe, typed));
          }
        }
      } catch (NoSuchFileException e) {
        throw new UnusableInputException(
            typed + " does not exist; " + cureFor(workingFolder, typed), e);
      } catch (IOException e) {
        throw new UnusableInputException(
            "cannot read " + typed + ": " + Reasons.of(e) + "; check its path and permissions", e);
      } catch (InvalidPathException e) {
        throw new UnusableInputException(
            typed + " is not a valid path in this locale; rename it, or set LC_ALL=C.UTF-8", e);
      }
    }
    return reader.withResources(reader.decode(loneFile));
  }

  private Submission withResources(Submission sources) {
    DataFiles resources = new DataFiles(sources);
    try {
      for (Map.Entry<String, Path> file : others.entrySet()) {
        resources.offer(file.getKey(), file.getValue());
      }
      for (Path file : named) {
        resources.offerAround(file);
      }
    } catch (IOException | UncheckedIOException e) {
      throw new UnusableInputException(
          "cannot read a resource: " + Reasons.of(e) + "; check its permissions", e);
    }
    return resources.added();
  }

  /** Files that are already in memory, by relative name. It never looks at neighbours. */
  public static Submission of(Map<String, byte[]> filesByName, Encoding encoding) {
    SubmissionReader reader = new SubmissionReader(encoding);
    for (Map.Entry<String, byte[]> file : new TreeMap<>(filesByName).entrySet()) {
      reader.add(file.getKey(), file.getValue());
    }
    return reader.decode(null);
  }

  private static String cureFor(Path workingFolder, String typed) {
    return Files.isRegularFile(workingFolder.resolve(typed + ".java"))
        ? "did you mean " + typed + ".java?"
        : "check the name and the folder that you are in";
  }

  private static byte[] piped(InputStream in, String what) throws IOException {
    byte[] bytes = in.readNBytes(MAX_FILE_BYTES + 1);
    if (bytes.length == 0) {
      throw new UnusableInputException(what + " is empty; pipe the source in, or name its file");
    }
    checkSize(what, bytes);
    return bytes;
  }

  private static void checkSize(String name, byte[] bytes) {
    if (bytes.length > MAX_FILE_BYTES) {
      throw new UnusableInputException(
          name + " is over 1 MiB, the limit for a source file; check the name, or shorten it");
    }
  }

  private void addFile(String name, Path path) throws IOException {
    if (seen.add(path.toRealPath())) {
      try (InputStream in = Files.newInputStream(path)) {
        add(name, in.readNBytes(MAX_FILE_BYTES + 1));
      }
    }
  }

  private void add(String name, byte[] bytes) {
    checkSize(name, bytes);
    totalBytes += bytes.length;
    if (files.size() == MAX_FILES || totalBytes > MAX_TOTAL_BYTES) {
      throw new UnusableInputException(
          "a submission may hold "
              + MAX_FILES
              + " files and 4 MiB; give only the solution's files");
    }
    String unique = name;
    for (int copy = 2; files.containsKey(unique); copy++) {
      unique = copy + "/" + name;
    }
    files.put(unique, bytes);
  }

  private Submission decode(@Nullable Path loneFile) {
    List<SourceFile> sources = new ArrayList<>();
    List<String> adaptations = new ArrayList<>();
    List<String> doubts = new ArrayList<>();
    for (Map.Entry<String, byte[]> file : files.entrySet()) {
      String name = file.getKey();
      Choice choice = encoding.choose(file.getValue(), Encoding.WESTERN);
      String text = new String(file.getValue(), choice.charset());
      boolean marked = text.startsWith("\uFEFF");
      text = text.substring(marked ? 1 : 0).replace("\r\n", "\n").replace('\r', '\n');
      if (files.size() > 1
          && (text.isBlank()
              || text.indexOf(0) >= 0
              || ("/" + name).endsWith("/module-info.java"))) {
        adaptations.add(name + " holds no class, and was left out.");
        continue;
      }
      checkIsSource(name, file.getValue(), text);
      sources.add(new SourceFile(name, text));
      if (choice.detected() || !choice.charset().equals(UTF_8)) {
        adaptations.add(choice.describe(name) + ".");
        choice.doubt(name).ifPresent(doubts::add);
      } else if (marked) {
        adaptations.add("The byte order mark at the start of " + name + " was skipped.");
      }
    }
    if (sources.isEmpty()) {
      throw new UnusableInputException("the submission holds no code; give your solution's file");
    }
    String doubt = doubts.isEmpty() ? null : Words.abridge(String.join("; ", doubts), 300);
    Neighbourhood neighbourhood =
        loneFile == null ? null : Neighbourhood.around(loneFile, sources.get(0).text(), encoding);
    return new Submission(sources, adaptations, neighbourhood, doubt, null, Map.of());
  }

  private static void checkIsSource(String name, byte[] bytes, String text) {
    if (text.indexOf(0) >= 0) {
      throw new UnusableInputException(
          name + " is " + binaryKind(bytes) + ", not source text; give the .java file itself");
    } else if (text.isBlank()) {
      throw new UnusableInputException(name + " is empty; save your solution in it first");
    }
  }

  private static String binaryKind(byte[] bytes) {
    return switch (HexFormat.of().formatHex(bytes, 0, Math.min(4, bytes.length))) {
      case "cafebabe" -> "a compiled class";
      case "504b0304" -> "an archive or an office document";
      default -> "a binary file";
    };
  }
}
