package grundy.authoring;

import static java.nio.file.LinkOption.NOFOLLOW_LINKS;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;

import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.CopyOption;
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
    Path input = scratch("input");
    Path answer = scratch("answer");
    try {
      Files.createDirectories(folder);
      for (int place = 0; place < plan.count(); place++) {
        copy(plan.input(place), input);
        copy(plan.games().solve(Bytes.of(input)), answer);
        publish(input, names(plan, place).input());
        publish(answer, names(plan, place).answer());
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

  /** A hidden file, which neither a failure nor Ctrl-C leaves behind. */
  private Path scratch(String role) {
    Path file = folder.resolve(".grundy-" + ProcessHandle.current().pid() + "-" + role);
    file.toFile().deleteOnExit();
    return file;
  }

  private static void copy(Bytes bytes, Path file) throws IOException {
    try (InputStream in = bytes.open()) {
      Files.copy(in, file, REPLACE_EXISTING);
    }
  }

  private void publish(Path whole, String name) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.resolveSibling(""));
    Files.move(whole, file, replace ? new CopyOption[] {REPLACE_EXISTING} : new CopyOption[0]);
  }
}
