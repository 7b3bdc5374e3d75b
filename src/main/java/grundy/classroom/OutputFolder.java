package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.engine.judge.GradeResult;
import grundy.io.Bytes;
import grundy.io.FileTree;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import grundy.io.archive.JunkFiles;
import java.io.IOException;
import java.io.OutputStreamWriter;
import java.io.UncheckedIOException;
import java.io.Writer;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;

/** The folder of a class's results, held by one batch at a time. Each file appears whole. */
public final class OutputFolder implements AutoCloseable {
  public static final String INDEX = "index.html";
  public static final String JSON = "results.json";
  public static final String CSV = "results.csv";
  public static final String REPORTS = "people";
  public static final String GRADEBOOK = "gradebook.csv";
  public static final String FEEDBACK = "feedback.zip";

  static final String EARLIER_GRADEBOOK = "gradebook-earlier-";

  private static final String STATE = ".grundy-batch";
  private static final List<String> OUTPUTS =
      List.of(INDEX, JSON, CSV, REPORTS, GRADEBOOK, FEEDBACK);

  interface Content {
    void writeTo(Writer out) throws IOException;
  }

  private final Path root;
  private final String shownName;
  private final FileChannel lock;
  final KeptFiles<GradeResult> results;
  final KeptFiles<Work> work;

  private OutputFolder(Path root, String shownName, FileChannel lock) throws IOException {
    this.root = root;
    this.shownName = shownName;
    this.lock = lock;
    results = new KeptFiles<>(Files.createDirectories(state(root, "results")), GradeResult.class);
    work = new KeptFiles<>(Files.createDirectories(state(root, "work")), Work.class);
  }

  /** Whether this is {@code out}, or a folder that holds a batch's results and nothing else. */
  public static boolean isResults(Path folder, Path out) {
    if (!Files.isDirectory(folder, NOFOLLOW_LINKS)) {
      return false;
    } else if (FileTree.real(folder).equals(FileTree.real(out))) {
      return true;
    }
    List<String> names = namesIn(folder).stream().filter(name -> !JunkFiles.is(name)).toList();
    if (Files.isDirectory(folder.resolve(STATE))) {
      return names.stream()
          .allMatch(name -> OUTPUTS.contains(name) || name.startsWith(EARLIER_GRADEBOOK));
    }
    try (Stream<Path> children = Files.list(folder)) {
      return !names.isEmpty() && children.allMatch(child -> isResults(child, out));
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  /** Refuses a folder where the results would mix with, or replace, something else. */
  public static void check(Path out, String shownName, Path submissions) {
    Path folder = FileTree.real(out);
    if (folder.equals(FileTree.real(submissions))
        || FileTree.real(submissions).startsWith(folder.resolve(REPORTS))) {
      throw new UnusableInputException(
          "the results in "
              + shownName
              + " would mix with the submissions; give --out a new folder");
    }
    if (Files.isDirectory(folder.resolve(STATE))) {
      return;
    }
    for (String name : OUTPUTS) {
      if (Files.exists(folder.resolve(name), NOFOLLOW_LINKS)) {
        throw new UnusableInputException(
            shownName
                + " has its own "
                + name
                + ", which would be replaced; give --out a new folder");
      }
    }
    if (folder.startsWith(FileTree.real(submissions)) && !namesIn(folder).isEmpty()) {
      throw new UnusableInputException(
          shownName + " lies among the submissions and may be someone's; give --out a new folder");
    }
  }

  private static List<String> namesIn(Path folder) {
    String[] names = folder.toFile().list();
    return names == null ? List.of() : List.of(names);
  }

  /** Creates the folder if need be, and takes it. */
  public static OutputFolder open(Path out, String shownName) {
    try {
      Path state = Files.createDirectories(out.resolve(STATE));
      Files.createDirectories(out.resolve(REPORTS));

      FileChannel lock =
          FileChannel.open(
              state.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE);
      if (!acquire(lock)) {
        lock.close();
        throw new UnusableInputException(
            "another batch is writing to "
                + shownName
                + "; wait for it, or give --out another folder");
      }
      for (Path each : List.of(out, out.resolve(REPORTS), state)) {
        sweep(each, WholeFile::isDraft);
      }
      return new OutputFolder(out, shownName, lock);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write to " + shownName + ": " + Reasons.of(e) + "; give --out another folder", e);
    }
  }

  private static boolean acquire(FileChannel lock) {
    try {
      return lock.tryLock() != null;
    } catch (OverlappingFileLockException heldInThisJvm) {
      return false;
    } catch (IOException noLocksOnThisFileSystem) {
      return true;
    }
  }

  Path root() {
    return root;
  }

  public Path resolve(String name) {
    return root.resolve(name);
  }

  String shownName() {
    return shownName;
  }

  /** The place of a file that is for later runs, and not for the teacher. */
  static Path state(Path out, String name) {
    return out.resolve(STATE).resolve(name);
  }

  Path state(String name) {
    return state(root, name);
  }

  static void write(Path file, Content content) throws IOException {
    writeBytes(
        file,
        bytes -> {
          // Unlike Files.newBufferedWriter, this does not fail on half a surrogate pair.
          Writer out = new OutputStreamWriter(bytes, UTF_8);
          content.writeTo(out);
          out.flush();
        });
  }

  static void writeBytes(Path file, WholeFile.Content content) throws IOException {
    try {
      WholeFile.write(file, content);
    } catch (IOException e) {
      throw new IOException(
          "cannot write "
              + file
              + ": "
              + Reasons.of(e)
              + "; mend that and run the batch again, which keeps what is graded",
          e);
    }
  }

  /** Removes and counts the reports of everyone else, and leaves any file that is not a report. */
  int keepOnlyReports(Set<String> names) throws IOException {
    return sweep(
        root.resolve(REPORTS),
        file ->
            !names.contains(REPORTS + "/" + file.getFileName())
                && Files.isRegularFile(file)
                && Bytes.of(file).head(1024).contains("<meta name=\"grundy-report\""));
  }

  static int sweep(Path folder, Predicate<Path> unwanted) throws IOException {
    try (Stream<Path> files = Files.list(folder)) {
      List<Path> found = files.filter(unwanted).toList();
      for (Path file : found) {
        Files.deleteIfExists(file);
      }
      return found.size();
    }
  }

  @Override
  public void close() throws IOException {
    lock.close();
  }
}
