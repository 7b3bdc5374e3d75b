package grundy.formats;

import grundy.formats.files.GrundyOutput;
import grundy.io.archive.JunkFiles;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Finds the folders of cases and the packages under a folder. */
public final class ProblemFinder {
  private static final int MAX_DEPTH = 6;
  private static final Pattern MARK =
      Pattern.compile(
          "(?i)(problem|grundy)\\.ya?ml(\\.txt)?|domjudge-problem\\.ini|problem\\.xml|\\d+\\.a|(.*[-_.])?in(put)?[-_.]?\\d+(\\.txt)?|i\\.\\d+|.*\\.in(\\.txt)?|(?-i:.*Tests?\\.java)");
  private static final Pattern CASE_FOLDER =
      Pattern.compile("(?i)(tests?|test_?cases|cases|data|input|samples?|secret)");
  private static final Pattern ARCHIVE = Pattern.compile("(?i).+\\.(zip|kpp)");

  private ProblemFinder() {}

  /**
   * In order of their paths. A folder that cannot be listed is among them, so that its reason is
   * shown.
   */
  public static List<Path> under(Path folder) {
    List<Path> found = new ArrayList<>();
    search(folder, 0, found);
    return found;
  }

  private static void search(Path folder, int depth, List<Path> found) {
    try {
      boolean problem = isProblem(folder, 0);
      if (problem) {
        found.add(folder);
      }
      // A stray input in the top folder must not hide the problems beside it.
      if (problem
          && (depth > 0
              || children(folder).stream()
                  .anyMatch(child -> child.toString().matches("(?i).*\\.(ya?ml|ini)")))) {
        return;
      }
      for (Path child : children(folder)) {
        if (Files.isDirectory(child)
            && depth < MAX_DEPTH
            && !(problem && CASE_FOLDER.matcher(child.getFileName().toString()).matches())) {
          search(child, depth + 1, found);
        } else if (ARCHIVE.matcher(child.getFileName().toString()).matches()) {
          found.add(child);
        }
      }
    } catch (IOException | UncheckedIOException e) {
      found.add(folder);
    }
  }

  /** Whether the names in the folder itself say that it is meant as a problem. */
  public static boolean hasMarks(Path folder) {
    try {
      return isProblem(folder, 0);
    } catch (IOException | UncheckedIOException e) {
      return false;
    }
  }

  private static boolean isProblem(Path folder, int depth) throws IOException {
    for (Path child : children(folder)) {
      String name = child.getFileName().toString();
      if ((name.equals("src") && Files.isDirectory(child.resolve("test")))
          || (name.equals("in") && Files.isDirectory(child.resolveSibling("out")))) {
        return true;
      } else if (Files.isDirectory(child)
          ? depth < 2 && CASE_FOLDER.matcher(name).matches() && isProblem(child, depth + 1)
          : MARK.matcher(name).matches() || CaseNames.NUMBERED_ENDING.matcher(name).matches()) {
        return true;
      }
    }
    return false;
  }

  private static List<Path> children(Path folder) throws IOException {
    try (Stream<Path> all = Files.list(folder)) {
      return all.filter(
              child -> !JunkFiles.is(child.getFileName().toString()) && !GrundyOutput.is(child))
          .sorted()
          .toList();
    }
  }
}
