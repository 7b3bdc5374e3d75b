package grundy.view.html;

import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDateTime;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.Locale;

/**
 * A folder of reports and their index, which any number of processes may share. Whatever cannot be
 * written is an {@link UnusableInputException}.
 */
public final class ReportFolder {
  private static final int MAX_ID_LENGTH = 60;

  private final Path folder;
  private final HtmlReport report;

  public ReportFolder(Path folder) {
    this(folder, new HtmlReport());
  }

  /** With a renderer that may have been warmed up already. */
  public ReportFolder(Path folder, HtmlReport report) {
    this.folder = folder;
    this.report = report;
  }

  /** Makes the folder, and proves by trying that a file can be written in it. */
  public void checkWritable() {
    try {
      WholeFile.checkWritable(folder);
    } catch (IOException e) {
      throw cannotWrite("reports in " + folder, e);
    }
  }

  /** The same for one file, anywhere, which is left as it is. */
  public void checkWritable(Path file) {
    try {
      if (Files.isDirectory(file)) {
        throw new IOException("it is a folder");
      } else if (!Files.exists(file) || Files.isRegularFile(file)) {
        WholeFile.checkWritable(parentOf(file));
      }
    } catch (IOException e) {
      throw cannotWrite("the report " + file, e);
    }
  }

  /** Claims {@code ID-YYYYMMDD-HHMMSS.html}, in UTC, as an empty file that nobody else will get. */
  public Path reserve(String problemId, Instant when) {
    String stem =
        fileNameFor(problemId)
            + DateTimeFormatter.ofPattern("-uuuuMMdd-HHmmss", Locale.ROOT)
                .format(LocalDateTime.ofInstant(when, ZoneOffset.UTC));
    try {
      WholeFile.makeFolder(folder);
      for (int attempt = 1; ; attempt++) {
        Path file = folder.resolve(stem + (attempt == 1 ? "" : "-" + attempt) + ".html");
        if (file.toFile().createNewFile()) {
          return file;
        }
      }
    } catch (IOException e) {
      throw cannotWrite("reports in " + folder, e);
    }
  }

  /** Replaces the file, which may lie anywhere, in one step. */
  public void write(Path file, String page) {
    try {
      WholeFile.makeFolder(parentOf(file));
      WholeFile.write(file, page);
    } catch (IOException e) {
      throw cannotWrite("the report " + file, e);
    }
  }

  /** Lists the reports in index.html, unless that file is someone else's. */
  public void updateIndex() {
    try {
      new ReportIndex(folder, report.templates()).update();
    } catch (IOException | UncheckedIOException e) {
      throw cannotWrite("the index of " + folder, e);
    }
  }

  private static Path parentOf(Path file) {
    Path parent = file.toAbsolutePath().getParent();
    return parent == null ? file : parent;
  }

  /** Keeps to characters that every file system and locale takes. */
  private static String fileNameFor(String problemId) {
    String name = problemId.replaceAll("[^A-Za-z0-9_]+", "-");
    name = name.substring(0, Math.min(MAX_ID_LENGTH, name.length())).replaceAll("^-|-$", "");
    return name.isEmpty() ? "problem" : name;
  }

  private static UnusableInputException cannotWrite(String what, Exception cause) {
    return new UnusableInputException(
        "cannot write "
            + what
            + ": "
            + Reasons.of(cause)
            + "; choose another place with --report FILE, or pass --no-report",
        cause);
  }
}
