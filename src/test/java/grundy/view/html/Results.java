package grundy.view.html;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Transcript;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Made-up results to render. */
final class Results {
  private static final String SOURCE =
      """
      import java.util.Scanner;

      public class Mine {
        public static void main(String[] args) {
          Scanner in = new Scanner(System.in);
          for (int games = in.nextInt(); games > 0; games--) {
            int sum = 0;
            for (int piles = in.nextInt(); piles > 0; piles--) sum ^= in.nextInt();
            System.out.println(sum != 0 ? "First" : "Second");
          }
        }
      }
      """;

  private Results() {}

  static GradeResult typical(Verdict verdict) {
    return typical(verdict, "2027-01-01T12:00:00Z");
  }

  static GradeResult typical(Verdict verdict, String gradedAt) {
    boolean accepted = verdict == Verdict.AC;
    boolean crashed = verdict == Verdict.RE;
    String message = accepted ? "All 4 cases passed." : "Expected Second, but it printed First.";
    Transcript transcript =
        new Transcript(
            "2\n2\n1 2\n1\n1\n",
            1,
            List.of("First", "Second"),
            crashed ? List.of("First") : List.of("First", accepted ? "Second" : "First"),
            false,
            crashed ? "java.util.NoSuchElementException\n\tat Mine.main(Mine.java:8)\n" : "");
    long cpu = verdict == Verdict.TLE ? 4_020 : 940;
    long kib = verdict == Verdict.MLE ? 600_000 : 96_000;
    List<CaseResult> cases =
        List.of(
            new CaseResult("sample-01", Verdict.AC, 31, 35, 41_200, true, true, "", null),
            new CaseResult("max-random-02", Verdict.AC, 310, 350, 0, false, false, "", null),
            new CaseResult(
                "all-ones-03", verdict, cpu, cpu, kib, false, false, message, transcript),
            new CaseResult(
                "small-04", accepted ? verdict : Verdict.SKIPPED, 0, 0, 0, false, false, "", null));
    return result(
        verdict,
        gradedAt,
        "Misère Nim",
        message,
        List.of("The package line was ignored."),
        verdict == Verdict.CE ? List.of() : cases,
        verdict == Verdict.WA
            ? new Counterexample("1\n1\n1\n", "Second\n", "First\n", "game 2 of 2 in all-ones-03")
            : null,
        crashed || verdict == Verdict.CE
            ? List.of(new SourceMessage("Mine.java", 8, crashed ? 0 : 58, "cannot find symbol"))
            : List.of(),
        List.of(new SourceFile("Mine.java", SOURCE)));
  }

  /** The text in every field, and so many of everything that there can be many of. */
  static GradeResult filledWith(String text, int many) {
    String line = text.substring(0, Math.min(1_500, text.length()));
    List<String> expected = Collections.nCopies(50, line);
    List<String> actual = Collections.nCopies(50, "x" + line);
    Transcript transcript = new Transcript(text, 1, expected, actual, true, text);
    List<CaseResult> cases = new ArrayList<>();
    List<SourceFile> sources = new ArrayList<>();
    List<SourceMessage> errors = new ArrayList<>();
    String source = (line + "\n").repeat(700);
    for (int index = 0; index < many; index++) {
      cases.add(
          new CaseResult(text, Verdict.TLE, 9_990, 1, 999_999, true, false, text, transcript));
      if (index < 50) {
        sources.add(new SourceFile(index + text, source));
        errors.add(new SourceMessage(index + text, 600, 700, text));
      }
    }
    return result(
        Verdict.WA,
        "2027-01-01T12:00:00Z",
        text,
        text,
        Collections.nCopies(many, text),
        cases,
        new Counterexample(text, source, "x" + source, text),
        errors,
        sources);
  }

  static GradeResult of(
      List<CaseResult> cases, List<SourceMessage> errors, List<SourceFile> sources) {
    return result(
        Verdict.RE, "2027-01-01T12:00:00Z", "Nim", "", List.of(), cases, null, errors, sources);
  }

  private static GradeResult result(
      Verdict verdict,
      String gradedAt,
      String title,
      String message,
      List<String> remarks,
      List<CaseResult> cases,
      @Nullable Counterexample counterexample,
      List<SourceMessage> errors,
      List<SourceFile> sources) {
    return new GradeResult(
        GradeResult.FORMAT_VERSION,
        "misere-nim",
        title,
        verdict,
        1,
        "bubblewrap",
        null,
        message,
        null,
        null,
        "/home/someone/reports/misere-nim.html",
        null,
        gradedAt,
        "grundy grade misere-nim " + (sources.isEmpty() ? "" : sources.get(0).name()),
        Limits.DEFAULT,
        remarks,
        remarks.size() > 1 ? remarks : List.of(),
        null,
        null,
        null,
        null,
        null,
        null,
        cases,
        counterexample,
        errors,
        sources,
        null);
  }
}
