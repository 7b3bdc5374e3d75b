package grundy.formats;

import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Packs a problem's files for another machine. The same files always give the same bytes. */
public final class ProblemArchive {
  /** Any fixed time will do. */
  private static final long TIME_MILLIS = 1_000_000_000_000L;

  private ProblemArchive() {}

  /** The ZIP holds one folder, with the problem's name. */
  public static void write(OwnProblem problem, Path file) throws IOException {
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (String name : problem.folder().filesUnder("")) {
        Path source = problem.folder().file(name);
        ZipArchiveEntry entry = new ZipArchiveEntry(problem.name() + "/" + name);
        entry.setTime(TIME_MILLIS);
        entry.setUnixMode(Files.isExecutable(source) ? 0100755 : 0100644);
        zip.putArchiveEntry(entry);
        Files.copy(source, zip);
        zip.closeArchiveEntry();
      }
    }
  }

  /** What a file of the problem's folder is called in it. */
  public static String nameOf(Path file, OwnProblem problem) {
    return problem.folder().filesUnder("").stream()
        .filter(name -> ProblemFolder.baseOf(name).equals(String.valueOf(file.getFileName())))
        .filter(name -> Arrays.equals(problem.folder().read(name), Bytes.of(file).all()))
        .findFirst()
        .orElseThrow(
            () ->
                new UnusableInputException(
                    "workers get the problem's folder alone; put "
                        + file.getFileName()
                        + " in it"));
  }
}
