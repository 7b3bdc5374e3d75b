package grundy.classroom.assignment;

import grundy.io.CleanText;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.archive.JunkFiles;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/**
 * Where a server's assignments are: in one file, or in a folder and its subfolders.
 *
 * @param typed the path as the user gave it
 */
public record TermFolder(Path path, String typed, Encoding encoding, boolean isFolder) {

  private static final Pattern PROBLEMS_KEY =
      Pattern.compile("(?m)(^|[{,])[ \\t]{0,4}[\"']?problems[\"']?\\h*:");

  public TermFolder(Path path, String typed, Encoding encoding) {
    this(path, typed, encoding, Files.isDirectory(path));
  }

  /** The YAML files, in the order of their paths. A folder that cannot be listed has none. */
  public List<Path> files() {
    return !isFolder()
        ? List.of(path)
        : children(path)
            .flatMap(child -> Files.isDirectory(child) ? children(child) : Stream.of(child))
            .filter(
                file ->
                    file.toString().matches("(?is).*\\.ya?ml(\\.txt)?")
                        && Files.isRegularFile(file))
            .toList();
  }

  /** An editor's backups and hidden folders are left out. */
  private static Stream<Path> children(Path folder) {
    return Stream.ofNullable(folder.toFile().list())
        .flatMap(Stream::of)
        .filter(name -> !name.startsWith(".") && !JunkFiles.is(name))
        .sorted()
        .map(folder::resolve);
  }

  /** Whether the file is meant as an assignment, though it may be broken. */
  public boolean isAssignment(Path file) {
    try {
      return !isFolder()
          || (file.toFile().length() <= AssignmentFile.MAX_BYTES
              && PROBLEMS_KEY.matcher(new CleanText(file, encoding).text()).find());
    } catch (UncheckedIOException | UnusableInputException unreadable) {
      return true;
    }
  }

  /** What a message calls the file. */
  public String shown(Path file) {
    return isFolder() ? Path.of(typed).resolve(path.relativize(file)).toString() : typed;
  }

  public Assignment read(Path file) {
    return Assignment.read(file, shown(file), encoding);
  }
}
