package grundy.formats.kattis;

import static grundy.engine.build.ProgramFiles.BUILD;
import static grundy.engine.build.ProgramFiles.LARGEST_SOURCE;
import static grundy.engine.build.ProgramFiles.RUN;
import static grundy.formats.files.ProblemFolder.baseOf;

import grundy.engine.build.ProgramFiles;
import grundy.formats.files.Constants;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Encoding;
import java.nio.file.Path;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;

/** Reads the files of a package's programs, with its constants filled in. */
public final class PackagePrograms {
  private PackagePrograms() {}

  /** A header may lie among programs, which problemtools passes over. */
  public static boolean isProgram(ProblemFolder folder, String place) {
    return !folder.isDocument(place)
        && (folder.isFolder(place) || !place.matches("(?i).*\\.(h|hh|hpp|hxx)"));
  }

  public static ProgramFiles read(ProblemFolder folder, String place, Constants constants) {
    SortedMap<String, Bytes> files = new TreeMap<>();
    boolean several = folder.isFolder(place);
    List<String> top = several ? folder.children(place) : List.of();
    if (top.size() == 1
        && (folder.has(top.get(0) + "/" + RUN) || folder.has(top.get(0) + "/" + BUILD))) {
      // Drafts of 2025-09 kept the validator in a folder of its own, as legacy does.
      return read(folder, top.get(0), constants);
    }
    for (String name : several ? folder.filesUnder(place) : List.of(place)) {
      String inner = several ? name.substring(place.length() + 1) : baseOf(name);
      Path file = folder.file(name);
      // A script that was saved with CRLF would ask for the interpreter "/bin/sh\r".
      Bytes bytes =
          inner.equals(BUILD) || inner.equals(RUN)
              ? new CleanText(file, Encoding.DETECT)
              : Bytes.of(file);
      files.put(
          inner,
          file.toFile().length() > LARGEST_SOURCE
              ? bytes
              : Bytes.of(constants.fillIn(bytes.all())));
    }
    return new ProgramFiles(place, files);
  }
}
