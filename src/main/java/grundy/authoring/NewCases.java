package grundy.authoring;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.engine.judge.Counterexample;
import grundy.engine.judge.ResultBuilder;
import grundy.engine.stress.Helper;
import grundy.engine.stress.StressPlan;
import grundy.engine.stress.StressResult;
import grundy.formats.FolderGroup;
import grundy.formats.OwnProblem;
import grundy.io.Bytes;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.TestCase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Stream;

/** Adds single cases to a problem's folder. */
public final class NewCases {

  private NewCases() {}

  /**
   * Keeps the failing input of a search, if it found one. The result then names the new file as
   * {@code show} gives it, or has a note on why there is none.
   */
  public static StressResult keep(
      StressResult result,
      StressPlan plan,
      OwnProblem problem,
      Path path,
      Function<Path, String> show)
      throws InterruptedException {
    Counterexample example = result.grading().counterexample();
    if (example == null) {
      return result;
    }
    Bytes input = Bytes.of(example.input());
    // The counterexample holds only the start of a long answer, so the reference is asked again.
    Bytes answer =
        example.holdsWholeAnswer()
            ? Bytes.of(example.expected())
            : Helper.answers(
                    Objects.requireNonNull(plan.reference()),
                    problem.judged().limits(),
                    "the failing input")
                .to(input);
    ResultBuilder noted = result.grading().toBuilder();
    return add(problem, path, "stress", new CaseData(input, answer), noted::note)
        .map(file -> result.withSavedCase(show.apply(file)))
        .orElseGet(() -> result.with(noted.build()));
  }

  /**
   * Adds a case as STEM-N, in the first group that holds it, or beside a folder's others.
   *
   * @param path the problem's folder
   * @param whyNot hears, as a sentence, why nothing was added
   * @return the new input's file
   */
  public static Optional<Path> add(
      OwnProblem problem, Path path, String stem, CaseData data, Consumer<String> whyNot)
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
    if (problem.kattis().isPresent()) {
      Optional<Path> group = problem.kattis().get().dataChecks().folderFor(problem, data.input());
      if (group.isEmpty()) {
        whyNot.accept(
            "No case was added, since the package's input validators reject this input or do not"
                + " tell which group it belongs to.");
      }
      return group.map(folder -> add(folder, stem, ".ans", data));
    }
    if (!problem.groups().all().isEmpty()) {
      Optional<FolderGroup> group = problem.groups().holding(data.input());
      if (group.isEmpty()) {
        whyNot.accept("No case was added, since none of the problem's groups holds this input.");
      }
      return group.map(holder -> addTo(problem, holder, stem, data));
    }
    Path home = problem.lastInput().map(file -> file.resolveSibling("")).orElse(path);
    return Optional.of(add(home, problem.casePrefix() + stem, answerEnding(problem), data));
  }

  /** Adds a case as STEM-N to this group, and returns its input's file. */
  public static Path addTo(OwnProblem problem, FolderGroup group, String stem, CaseData data) {
    String start = problem.placeFor(group).prefix() + stem;
    return add(problem.folder().place(""), start, answerEnding(problem), data);
  }

  /** As the folder's other answers have it. */
  static String answerEnding(OwnProblem problem) {
    Optional<Path> last = problem.lastInput();
    boolean out =
        last.filter(file -> Files.exists(Path.of(file.toString().replaceFirst("in$", "out"))))
            .isPresent();
    return out ? ".out" : ".ans";
  }

  private static Path add(Path home, String stem, String answerEnding, CaseData data) {
    for (int number = 1; ; number++) {
      Layout.Names names =
          new Layout.Names(stem + "-" + number + ".in", stem + "-" + number + answerEnding);
      Path input = home.resolve(names.input());
      if (Stream.of(input, home.resolve(names.answer()))
          .noneMatch(file -> Files.exists(file, LinkOption.NOFOLLOW_LINKS))) {
        try {
          CaseFolder.write(home, names, data);
          return input;
        } catch (IOException e) {
          throw new UnusableInputException(
              "cannot write " + input + ": " + Reasons.of(e) + "; check the folder", e);
        }
      }
    }
  }
}
