package grundy.authoring;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import grundy.problem.CaseData;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.IntConsumer;

/**
 * A folder to write cases into.
 *
 * @param shownAs what a message calls the folder
 * @param replace whether files that exist may be replaced
 */
public record CaseFolder(Path folder, String shownAs, Layout layout, boolean replace) {

  /**
   * Writes one case at a time, and tells the number of each as it begins. A file gets its name only
   * when it is whole, and nothing is written if any name is taken.
   */
  public List<Layout.Names> write(Series series, IntConsumer begun) throws InterruptedException {
    List<Layout.Names> all = new ArrayList<>();
    for (int place = 0; place < series.count(); place++) {
      Layout.Names names = layout.names(place, series.count(), series.name(place));
      requireFree(names.input());
      requireFree(names.answer());
      all.add(names);
    }
    try {
      for (int place = 0; place < all.size(); place++) {
        begun.accept(place + 1);
        write(folder, all.get(place), series.at(place));
      }
      return all;
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write cases to " + shownAs + ": " + Reasons.of(e) + "; give --out another folder",
          e);
    }
  }

  /** The answer comes first, since an input without one would stop the next grading. */
  static void write(Path folder, Layout.Names names, CaseData data) throws IOException {
    write(folder.resolve(names.answer()), data.answer());
    write(folder.resolve(names.input()), data.input());
  }

  private static void write(Path file, Bytes content) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    // A link is replaced, not written through.
    if (Files.isSymbolicLink(file)) {
      Files.delete(file);
    }
    WholeFile.write(file, content::writeTo);
  }

  private void requireFree(String name) {
    Path file = folder.resolve(name);
    if (Files.isDirectory(file, NOFOLLOW_LINKS)) {
      throw new UnusableInputException(
          name + " in " + shownAs + " is a folder; move it, or give --out another folder");
    } else if (!replace && Files.exists(file, NOFOLLOW_LINKS)) {
      throw new UnusableInputException(
          name
              + " already exists in "
              + shownAs
              + ", so nothing was written; add --force to replace it, or give --out another folder");
    }
  }
}
