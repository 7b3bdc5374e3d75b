package grundy.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.WholeFile;
import grundy.problem.CaseData;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Writes the cases that a user's generator and reference make. */
public final class NewCases {
  /** Gives the case at a place, from 0. */
  public interface Source {
    CaseData at(int place) throws InterruptedException;
  }

  private NewCases() {}

  /** Named for their seeds, so that a second series does not replace the first. */
  public static List<Layout.Names> names(Layout layout, long seed, int count) {
    return IntStream.range(0, count)
        .mapToObj(place -> layout.names(place, count, "seed-" + (seed + place)))
        .toList();
  }

  /** Nothing is written if a name is taken, unless files may be replaced. */
  public static void write(CaseFolder folder, List<Layout.Names> names, Source source)
      throws InterruptedException {
    for (Layout.Names each : folder.replace() ? List.<Layout.Names>of() : names) {
      if (isTaken(folder.folder(), each)) {
        throw new UnusableInputException(
            each.input()
                + " or its answer already exists in "
                + folder.shownAs()
                + ", so nothing was written; add --force to replace it, or give --out another folder");
      }
    }
    for (int place = 0; place < names.size(); place++) {
      write(folder.folder(), names.get(place), source.at(place));
    }
  }

  /**
   * Adds a case as stress-N, beside a folder's others or in the package's group that it belongs to.
   *
   * @param path the problem's folder
   * @param whyNot hears, as a sentence, why nothing was added
   * @return the new input's file
   */
  public static Optional<Path> keep(
      OwnProblem problem, Path path, CaseData data, Consumer<String> whyNot)
      throws InterruptedException {
    byte[] input = data.input().all();
    for (TestCase each : problem.cases()) {
      byte[] known = each.data().get().input().first(input.length + 2);
      if (new String(known, UTF_8).stripTrailing().equals(data.input().text().stripTrailing())
          && known.length < input.length + 2) {
        whyNot.accept("A case has this input already, so none was added.");
        return Optional.empty();
      }
    }
    if (problem.rules().isPresent()) {
      Optional<Path> group = problem.rules().get().dataChecks().folderFor(problem, data.input());
      if (group.isEmpty()) {
        whyNot.accept(
            "No case was added, since the package's input validators reject this input or do not"
                + " tell which group it belongs to.");
      }
      return group.map(folder -> add(folder, ".ans", data));
    }
    Optional<Path> last = problem.lastInput();
    boolean out =
        last.filter(file -> Files.exists(Path.of(file.toString().replaceFirst("in$", "out"))))
            .isPresent();
    Path home = last.map(file -> file.resolveSibling("")).orElse(path);
    return Optional.of(add(home, out ? ".out" : ".ans", data));
  }

  private static Path add(Path home, String answerEnding, CaseData data) {
    for (int number = 1; ; number++) {
      Layout.Names names =
          new Layout.Names("stress-" + number + ".in", "stress-" + number + answerEnding);
      if (!isTaken(home, names)) {
        write(home, names, data);
        return home.resolve(names.input());
      }
    }
  }

  private static boolean isTaken(Path folder, Layout.Names names) {
    return Stream.of(names.input(), names.answer())
        .anyMatch(name -> Files.exists(folder.resolve(name), LinkOption.NOFOLLOW_LINKS));
  }

  /** The answer comes first, since an input without one would stop the next grading. */
  private static void write(Path folder, Layout.Names names, CaseData data) {
    write(folder.resolve(names.answer()), data.answer());
    write(folder.resolve(names.input()), data.input());
  }

  private static void write(Path file, Bytes content) {
    try {
      Files.createDirectories(file.resolveSibling(""));
      if (Files.isSymbolicLink(file)) {
        Files.delete(file);
      }
      WholeFile.write(file, content::writeTo);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot write " + file + ": " + Reasons.of(e) + "; check the folder", e);
    }
  }
}
