package grundy.authoring;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;

import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.function.IntConsumer;

/**
 * A folder to write cases into.
 *
 * @param shownAs what a message calls the folder
 * @param replace whether files that exist may be replaced
 */
public record CaseFolder(Path folder, String shownAs, Layout layout, boolean replace) {
  public Layout.Names names(Plan plan, int place) {
    return layout.names(place, plan.count(), plan.family(place));
  }

  /**
   * Writes one case at a time, and says how many are done after each. A file gets its name only
   * when it is whole, and nothing is written if any name is taken.
   */
  public void write(Plan plan, IntConsumer done) {
    for (int place = 0; place < plan.count(); place++) {
      requireFree(names(plan, place).input());
      requireFree(names(plan, place).answer());
    }

    try {
      Files.createDirectories(folder);
      for (int place = 0; place < plan.count(); place++) {
        Path input = publish(plan.input(place), names(plan, place).input());
        publish(plan.games().solve(Bytes.of(input)), names(plan, place).answer());
        done.accept(place + 1);
      }
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write cases to " + shownAs + ": " + Reasons.of(e) + "; give --out another folder",
          e);
    }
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

  private Path publish(Bytes bytes, String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    // A link is replaced, not written through.
    Files.deleteIfExists(file);
    WholeFile.write(file, bytes::writeTo);
    return file;
  }
}
