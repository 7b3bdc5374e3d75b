package grundy.formats;

import grundy.formats.files.ProblemFolder;
import grundy.io.Bytes;
import grundy.io.CleanText;
import grundy.io.Digest;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.CaseSetup;
import grundy.problem.TestCase;
import java.io.File;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** The editor extension cph keeps a source's cases and limits in .cph/.SOURCE_HASH.prob. */
record CphFile(String name, ImportedProblem problem) {
  private static final Pattern NAME = Pattern.compile("\\.(.+)\\.\\w+_\\p{XDigit}+\\.prob");

  /** The newest of each source's files, since a folder that was moved has an older one too. */
  static Map<String, File> bySource(ProblemFolder folder) {
    Map<String, File> newest = new TreeMap<>();
    for (File file :
        Objects.requireNonNullElse(folder.place(".cph").toFile().listFiles(), new File[0])) {
      Matcher named = NAME.matcher(file.getName());
      if (named.matches()) {
        newest.merge(
            named.group(1),
            file,
            (one, other) -> one.lastModified() < other.lastModified() ? other : one);
      }
    }
    return newest;
  }

  /** That of the solution, or else the only one. */
  static Optional<CphFile> in(ProblemFolder folder, Optional<String> solution) {
    Map<String, File> newest = bySource(folder);
    if (newest.isEmpty()) {
      return Optional.empty();
    }
    String only = newest.keySet().iterator().next();
    boolean elsewhere =
        solution
            .filter(stem -> folder.has(stem + ".java") && folder.has(only + ".java"))
            .isPresent();
    File chosen =
        solution
            .map(newest::get)
            .orElse(newest.size() == 1 && !elsewhere ? newest.get(only) : null);
    if (chosen == null) {
      throw folder.refusal(
          "cph has cases for "
              + Words.abridge(String.join(", ", newest.keySet()), 200)
              + " here; grade one of those files");
    }
    String name = ".cph/" + chosen.getName();
    try {
      return Optional.of(new CphFile(name, ImportedProblem.parse(folder.cleanText(name).text())));
    } catch (UnusableInputException e) {
      throw folder.refusal(name + " cannot be read: " + e.getMessage());
    }
  }

  /** One whose answer was never filled in is only something to try. */
  List<TestCase> cases(List<String> flags, CaseSetup setup, Digest digest) {
    List<TestCase> cases = new ArrayList<>();
    for (ImportedProblem.Test test : Objects.requireNonNull(problem.tests())) {
      Bytes input = clean(Objects.requireNonNull(test).input());
      Bytes answer = clean(test.output());
      digest.add(input).add(answer).add(flags.toString());
      if (!answer.text().isBlank() || problem.interactive()) {
        cases.add(
            new TestCase(
                "cph-" + (cases.size() + 1),
                TestCase.SECRET,
                () -> new CaseData(input, answer, flags, setup, null)));
      }
    }
    return cases;
  }

  private static Bytes clean(@Nullable String text) {
    return new CleanText(Bytes.of(Objects.requireNonNull(text)), Encoding.DETECT);
  }
}
