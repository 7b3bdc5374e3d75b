package grundy.formats;

import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.problem.ProblemFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.zip.Deflater;
import org.apache.commons.compress.archivers.zip.ZipArchiveEntry;
import org.apache.commons.compress.archivers.zip.ZipArchiveOutputStream;

/** Packs a problem's files for another machine. */
record ProblemArchive(String name, ProblemFolder folder) implements ProblemFiles {
  /** Any fixed time will do. */
  private static final long TIME_MILLIS = 1_000_000_000_000L;

  @Override
  public void pack(Path file) throws IOException {
    try (ZipArchiveOutputStream zip = new ZipArchiveOutputStream(file)) {
      zip.setLevel(Deflater.BEST_SPEED);
      for (String inner : folder.filesUnder("")) {
        Path source = folder.file(inner);
        ZipArchiveEntry entry = new ZipArchiveEntry(name + "/" + inner);
        entry.setTime(TIME_MILLIS);
        entry.setUnixMode(Files.isExecutable(source) ? 0100755 : 0100644);
        zip.putArchiveEntry(entry);
        Files.copy(source, zip);
        zip.closeArchiveEntry();
      }
    }
  }

  @Override
  public String nameOf(Path file) {
    return folder.filesUnder("").stream()
        .filter(inner -> ProblemFolder.baseOf(inner).equals(String.valueOf(file.getFileName())))
        .filter(inner -> Arrays.equals(folder.read(inner), Bytes.of(file).all()))
        .findFirst()
        .orElseThrow(
            () ->
                new UnusableInputException(
                    "workers get the problem's folder alone; put "
                        + file.getFileName()
                        + " in it"));
  }
}
