package grundy.cli.options;

import grundy.cli.console.Console;
import grundy.engine.build.Role;
import grundy.engine.judge.Job;
import grundy.engine.run.Executable;
import grundy.engine.stress.Helper;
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
import java.util.Optional;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/** An input that the user names: a file, a pipe, or - for standard input. */
public final class InputFile {
  private static final int MAX_MIB = 64;

  private InputFile() {}

  /**
   * The input with the first answer that there is: from {@code --reference}, a built-in reference,
   * a case of the problem, a file beside it, or the folder's reference.
   */
  public static Job.Input withAnswer(
      Console console,
      String typed,
      Problem problem,
      Encoding encoding,
      Helpers helpers,
      @Nullable String reference)
      throws InterruptedException {
    Bytes bytes = read(console, typed);
    boolean isFile = !typed.equals("-") && Files.isRegularFile(console.path(typed));
    Bytes input = Job.Input.tidy(problem, bytes, encoding);
    if (reference == null && !problem.isSeeded()) {
      // A case of the problem comes first, since it may be compared under flags of its own.
      for (TestCase each : problem.cases(Problem.DEFAULT_SEED)) {
        CaseData data = each.data().get();
        if (areEqual(data.input(), input) || areEqual(data.input(), bytes)) {
          return Job.Input.of(data);
        }
      }
      if (isFile && Files.isRegularFile(answerBeside(console.path(typed)))) {
        return withAnswerBeside(console.path(typed), problem, encoding);
      }
    }
    boolean needsNoAnswer = problem.rules().isInteractiveOrMultiPass();
    if (needsNoAnswer && reference != null) {
      throw new UnusableInputException(
          problem.title()
              + " is interactive or multi-pass, so its validator judges the run; drop --reference");
    }
    Optional<Executable> program =
        needsNoAnswer ? Optional.empty() : helpers.named(Role.REFERENCE, reference);
    return Job.Input.answered(
        problem,
        input,
        program.map(each -> Helper.answers(each, problem.limits(), "the input " + typed)));
  }

  private static Job.Input withAnswerBeside(Path file, Problem problem, Encoding encoding) {
    CleanText input = new CleanText(file, encoding);
    CleanText answer = new CleanText(answerBeside(file), encoding);
    return Job.Input.of(
        problem.rules().usualFlags().contains("space_change_sensitive")
            ? new CaseData(input.keepingEnd(), answer.keepingEnd(), problem.rules().usualFlags())
            : new CaseData(input, answer, problem.rules().usualFlags()));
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

  public static Bytes read(Console console, String typed) {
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
