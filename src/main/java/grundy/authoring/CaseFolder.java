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
import java.util.Optional;

/**
 * A folder to write cases into.
 *
 * @param shownAs what a message calls the folder
 * @param replace whether files that exist may be replaced
 */
public record CaseFolder(Path folder, String shownAs, Layout layout, boolean replace) {

  /**
   * Writes one case at a time, and tells of each as it begins. A file gets its name only when it is
   * whole, and nothing is written if any name is taken.
   */
  public List<Layout.Names> write(
      Series series, Optional<GroupSorter> sorter, OwnVerifier.Progress progress)
      throws InterruptedException {
    int count = series.count();
    for (int place = 0; place < count; place++) {
      String prefix = "";
      if (sorter.isPresent()) {
        progress.next(place, count, "Finding the group of " + series.name(place));
        prefix = sorter.get().prefix(series.name(place), series.input(place));
      }
      freeNames(series, place, prefix);
    }
    try {
      List<Layout.Names> all = new ArrayList<>();
      for (int place = 0; place < count; place++) {
        progress.next(place + 1, count, "Writing case " + (place + 1) + " of " + count);
        Bytes input = series.input(place);
        // A generator that ignores its seed prints another input this time.
        String prefix = sorter.isEmpty() ? "" : sorter.get().prefix(series.name(place), input);
        all.add(freeNames(series, place, prefix));
        write(folder, all.get(place), input, series.answer(place, input));
      }
      return all;
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write cases to " + shownAs + ": " + Reasons.of(e) + "; give --out another folder",
          e);
    }
  }

  static void write(Path folder, Layout.Names names, CaseData data) throws IOException {
    write(folder, names, data.input(), Optional.of(data.answer()));
  }

  /** The input goes first and comes last, so that it never lies beside another input's answer. */
  private static void write(Path folder, Layout.Names names, Bytes input, Optional<Bytes> answer)
      throws IOException {
    Files.deleteIfExists(folder.resolve(names.input()));
    if (answer.isPresent()) {
      write(folder.resolve(names.answer()), answer.get());
    } else {
      Files.deleteIfExists(folder.resolve(names.answer()));
    }
    write(folder.resolve(names.input()), input);
  }

  static void write(Path file, Bytes content) throws IOException {
    Files.createDirectories(file.resolveSibling(""));
    // A link is replaced, not written through.
    if (Files.isSymbolicLink(file)) {
      Files.delete(file);
    }
    WholeFile.write(file, content::writeTo);
  }

  private Layout.Names freeNames(Series series, int place, String prefix) {
    Layout.Names plain = layout.names(place, series.count(), series.name(place));
    requireFree(prefix + plain.input());
    requireFree(prefix + plain.answer());
    return new Layout.Names(prefix + plain.input(), prefix + plain.answer());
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
