package grundy.formats;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.engine.build.Language;
import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;

/** The folder in which each imported problem gets a folder. No file in it is ever replaced. */
public final class ImportFolder {
  private static final int MAX_NAME_LETTERS = 50;

  /**
   * What one import did.
   *
   * @param kept the files that were there, and differ from those that came
   */
  public record Imported(Path folder, int samples, boolean known, List<String> kept) {}

  private final Path root;
  private final Bytes starter;

  /** {@code starter} becomes each Main.java. */
  public ImportFolder(Path root, Bytes starter) {
    this.root = root;
    this.starter = starter;
  }

  /** A problem that is there already gets only the files that it lacks. */
  public synchronized Imported add(ImportedProblem problem) throws IOException {
    Files.createDirectories(root);
    String name = nameFor(problem.title());
    Path folder = root.resolve(name);
    for (int copy = 2; Files.exists(folder, NOFOLLOW_LINKS) && !holds(folder, problem); copy++) {
      folder = root.resolve(name + "-" + copy);
    }
    boolean known = Files.exists(folder);
    List<String> kept = new ArrayList<>();
    addFile(folder, FolderSettings.FILE, Bytes.of(problem.settings()));
    Map<String, String> samples = problem.samples();
    for (Map.Entry<String, String> file : samples.entrySet()) {
      Bytes content = Bytes.of(file.getValue());
      Path place = folder.resolve(file.getKey());
      if (!addFile(folder, file.getKey(), content)
          && !(Files.isRegularFile(place) && Arrays.equals(Bytes.of(place).all(), content.all()))) {
        kept.add(file.getKey());
      }
    }
    // A new Main.java would be graded in place of a solution that was renamed.
    try (Stream<Path> files = Files.list(folder)) {
      if (files.noneMatch(file -> Language.JAVA.isSource(file.toString()))) {
        addFile(folder, "Main.java", starter);
      }
    }
    if (problem.interactive() && !known) {
      addFile(
          folder, ImportedProblem.INTERACTOR, Bytes.resource("grundy/formats/Interactor.java.txt"));
    }
    return new Imported(folder, samples.size() / 2, known, kept);
  }

  /** Letters and digits alone, so that it can lead nowhere else and needs no quoting. */
  private static String nameFor(String title) {
    String words =
        Normalizer.normalize(title, Normalizer.Form.NFC)
            .toLowerCase(Locale.ROOT)
            .replaceAll("[^\\p{L}\\p{M}\\p{N}]+", "-");
    String name =
        words.replaceFirst("^-?(.{0," + MAX_NAME_LETTERS + "}).*", "$1").replaceFirst("-$", "");
    return name.isEmpty() ? "problem" : name;
  }

  private static boolean holds(Path folder, ImportedProblem problem) {
    try {
      if (!Files.isDirectory(folder, NOFOLLOW_LINKS)) {
        return false;
      }
      FolderSettings settings = new FolderSettings(new ProblemFolder(folder, "", Encoding.DETECT));
      return settings.url().equals(problem.address())
          && (problem.address().isPresent()
              || settings.title().equals(Optional.of(problem.title())));
    } catch (UnusableInputException unreadable) {
      return false;
    }
  }

  /** Says whether the name was free. Nothing is written through a link. */
  private static boolean addFile(Path folder, String name, Bytes content) throws IOException {
    Path file = folder.resolve(name);
    if (Files.exists(file, NOFOLLOW_LINKS) || Files.isSymbolicLink(file.getParent())) {
      return false;
    }
    Files.createDirectories(file.getParent());
    WholeFile.write(file, content::writeTo);
    return true;
  }
}
