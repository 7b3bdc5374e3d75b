package grundy.formats.files;

import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.EncodingGuess;
import grundy.problem.TestCase;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** The two files of a case, by their names in the problem's folder. */
public record CaseFiles(String name, String group, String input, String answer) {
  /** The answer of a case that needs none. */
  public static final String NO_FILE = "";

  /**
   * Checks both files, and adds them to the problem's digest.
   *
   * @param exact the checker can tell whether a file ends in a newline, so none is added
   */
  public TestCase toCase(
      ProblemFolder folder, List<String> flags, CaseSetup setup, boolean exact, Digest digest) {
    CleanText in = exact ? folder.cleanText(input).keepingEnd() : folder.cleanText(input);
    if (answer.equals(NO_FILE)) {
      digest.add(name).add(folder.checksum(input));
      return new TestCase(name, group, () -> new CaseData(in, Bytes.of(""), flags, setup, null));
    }
    CleanText out = exact ? folder.cleanText(answer).keepingEnd() : folder.cleanText(answer);
    digest.add(name).add(flags.toString()).add(folder.checksum(input)).add(folder.checksum(answer));
    Function<Encoding, CaseData> reread =
        other -> new CaseData(in.readAs(other), out.readAs(other), flags, setup, null);
    return new TestCase(
        name,
        group,
        () ->
            new CaseData(
                in,
                out,
                flags,
                setup,
                out.doubt()
                    .or(in::doubt)
                    .map(doubt -> new EncodingGuess(doubt, reread))
                    .orElse(null)));
  }

  /** An empty answer can be meant, but more often its export failed, and every solution would. */
  public static void noteEmptyAnswer(
      ProblemFolder folder, List<CaseFiles> cases, Consumer<String> notes) {
    cases.stream()
        .map(CaseFiles::answer)
        .filter(answer -> !answer.equals(NO_FILE) && folder.file(answer).toFile().length() == 0)
        .findFirst()
        .ifPresent(
            answer ->
                notes.accept(
                    folder.about(
                        "the answer "
                            + answer
                            + " is empty, so only a program that prints nothing passes")));
  }

  /** "a.in has no answer, nor have 2 other inputs; add a.ans, or remove the input". */
  public static String unanswered(List<String> inputs, String wanted) {
    int others = inputs.size() - 1;
    String more =
        others == 0
            ? ""
            : others == 1 ? ", nor has " + inputs.get(1) : ", nor have " + others + " others";
    return "the input "
        + inputs.get(0)
        + " has no answer"
        + more
        + "; add "
        + wanted
        + ", or remove the input";
  }

  public static String unasked(String answer) {
    return "the answer " + answer + " has no input, and is left out";
  }
}
