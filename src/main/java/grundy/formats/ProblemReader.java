package grundy.formats;

import grundy.engine.Engine;
import grundy.formats.files.ProblemFolder;
import grundy.formats.kattis.PackageSettings;
import grundy.io.UnusableInputException;
import grundy.io.archive.UnpackedZip;
import grundy.io.archive.Zip;
import grundy.io.archive.ZipLimits;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Objects;
import java.util.regex.Pattern;

/** Reads the problem at a path, and recognises its format by what is there. */
public final class ProblemReader {
  private static final ZipLimits ZIP_LIMITS = new ZipLimits(ProblemFolder.MAX_ENTRIES, 4_096);
  private static final Pattern ARCHIVE_ENDING = Pattern.compile("(?i)(?<=.)\\.(zip|kpp)$");

  private ProblemReader() {}

  /**
   * Reads a folder or a ZIP.
   *
   * @param typed what messages call it
   * @throws UnusableInputException if it cannot be judged as its author meant
   */
  public static OwnProblem read(Path path, String typed, Engine engine, ReadOptions options)
      throws InterruptedException {
    ProblemFolder folder =
        new ProblemFolder(unpacked(path, typed, engine, options), typed, options.encoding());
    String last = Objects.toString(path.normalize().getFileName(), "problem");
    String name = Files.isDirectory(path) ? last : ARCHIVE_ENDING.matcher(last).replaceFirst("");
    String inner = "";
    while (!PackageSettings.existIn(folder, inner)) {
      List<String> children =
          folder.children(inner).stream().filter(child -> !folder.isDocument(child)).toList();
      if (FolderSettings.fileIn(folder, inner).isPresent()
          || PolygonSettings.areIn(folder, inner)) {
        return new FolderReader(folder.inner(inner), engine, options).read(name);
      } else if (children.size() != 1 || !folder.isFolder(children.get(0))) {
        // A project's tests name their data from its own top, not from that of its ZIP.
        boolean project =
            !Files.isDirectory(path) && children.contains(ProblemFolder.join(inner, "src"));
        return new FolderReader(project ? folder.inner(inner) : folder, engine, options).read(name);
      }
      inner = children.get(0);
    }
    options.ofFolder().checkUnused(typed);
    FolderSettings.fileIn(folder, inner)
        .ifPresent(
            file -> options.notes().accept(folder.about(file + " is not read in a package")));
    return new PackageReader(folder.inner(inner).asPackage(), engine, options).read(name);
  }

  private static Path unpacked(Path path, String typed, Engine engine, ReadOptions options) {
    if (Files.isDirectory(path)) {
      return path;
    } else if (!Files.exists(path)) {
      throw new UnusableInputException(
          "the problem "
              + typed
              + " does not exist; check the name and the folder that you are in");
    } else if (Zip.isZip(path) || ARCHIVE_ENDING.matcher(typed).find()) {
      UnpackedZip zip =
          UnpackedZip.unpack(path, typed, ZIP_LIMITS, options.environment(), options.encoding());
      engine.onClose(zip::close);
      return zip.folder();
    }
    throw new UnusableInputException(
        typed
            + " is neither a folder nor a ZIP; "
            + (typed.endsWith(".java")
                ? "name the problem first, and then the solution"
                : "name the folder that holds the problem"));
  }
}
