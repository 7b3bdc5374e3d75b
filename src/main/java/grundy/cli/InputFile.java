package grundy.cli;

import grundy.engine.judge.Job;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Encoding;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import org.apache.commons.io.IOUtils;

/** An input that the user names: a file, a pipe, or - for standard input. */
final class InputFile {
  private static final int MAX_MIB = 64;

  private InputFile() {}

  /** The input with its answer, from the reference, a case of the problem, or a file beside it. */
  static Job.Input withAnswer(Console console, String typed, Problem problem, Encoding encoding) {
    Bytes bytes = read(console, typed);
    if (problem.games().isPresent()) {
      return Job.Input.ofGames(problem.games().get(), bytes);
    }
    boolean isFile = !typed.equals("-") && Files.isRegularFile(console.path(typed));
    Bytes input = isFile ? new CleanText(console.path(typed), encoding) : bytes;
    // A case of the problem comes first, since it may be compared under flags of its own.
    for (TestCase each : problem.cases(Problem.DEFAULT_SEED)) {
      CaseData data = each.data().get();
      if (areEqual(data.input(), input) || areEqual(data.input(), bytes)) {
        return Job.Input.of(data);
      }
    }
    Path answer = isFile ? answerBeside(console.path(typed)) : null;
    if (answer == null || !Files.isRegularFile(answer)) {
      throw new UnusableInputException(
          problem.title()
              + " has no reference to answer an input of your own; put "
              + (answer == null
                  ? "the input in NAME.in and its answer in NAME.ans"
                  : "the answer in " + console.show(answer)));
    }
    CleanText expected = new CleanText(answer, encoding);
    return Job.Input.of(
        problem.usualFlags().contains("space_change_sensitive")
            ? new CaseData(
                new CleanText(console.path(typed), encoding).keepingEnd(),
                expected.keepingEnd(),
                problem.usualFlags())
            : new CaseData(input, expected, problem.usualFlags()));
  }

  static Path answerBeside(Path input) {
    return input.resolveSibling(
        String.valueOf(input.getFileName()).replaceFirst("\\.in$", "") + ".ans");
  }

  private static boolean areEqual(Bytes one, Bytes other) {
    try (InputStream first = one.open();
        InputStream second = other.open()) {
      return IOUtils.contentEquals(first, second);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot compare the input with the problem's cases: " + Reasons.of(e), e);
    }
  }

  static Bytes read(Console console, String typed) {
    try (InputStream in =
        typed.equals("-") ? console.in() : Files.newInputStream(console.path(typed))) {
      byte[] bytes = in.readNBytes((MAX_MIB << 20) + 1);
      if (bytes.length > MAX_MIB << 20) {
        throw new UnusableInputException(
            "the input " + typed + " is over " + MAX_MIB + " MiB; give a smaller one");
      }
      return Bytes.of(bytes);
    } catch (IOException e) {
      throw new UnusableInputException(
          "cannot read the input " + typed + ": " + Reasons.of(e) + "; check the path", e);
    }
  }
}
