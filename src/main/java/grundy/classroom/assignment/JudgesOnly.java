package grundy.classroom.assignment;

import static java.util.Objects.requireNonNullElse;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.Counterexample;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.ResultBuilder;
import grundy.engine.judge.Transcript;
import grundy.engine.judge.Transcripts;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.ShownFiles;
import grundy.problem.Verdict;
import java.util.List;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * Takes out of a result what a package keeps for its judges: its validator's messages but for
 * teammessage.txt, and the files for which it has {@link ShownFiles}.
 */
public final class JudgesOnly {
  private static final int MAX_CHARACTERS = 16_000;

  private JudgesOnly() {}

  /** For a grading on the problem's cases. */
  public static GradeResult remove(GradeResult result, Problem problem) {
    return remove(result, problem, name -> ShownFiles.of(problem, name));
  }

  /** {@code shown} takes the name of one of the result's cases. */
  public static GradeResult remove(
      GradeResult result, Problem problem, Function<String, ShownFiles> shown) {
    if (problem.withheld().isEmpty()) {
      return result;
    }
    boolean validated = problem.withheld().get().messages();
    List<CaseResult> cases =
        result.cases().stream().map(each -> remove(each, validated, shown)).toList();
    ResultBuilder cleared =
        result.toBuilder().cases(cases).sources(HiddenCases.ownSources(result, problem));
    CaseResult first = cases.stream().filter(CaseResult::failed).findFirst().orElse(null);
    if (result.verdict() == Verdict.JE) {
      cleared.verdict(Verdict.JE, HiddenCases.message(Verdict.JE)).counterexample(null);
    } else if (first != null) {
      ShownFiles files = shown.apply(first.name());
      if (validated || !files.equals(ShownFiles.OWN)) {
        String place = result.ranOneInput() ? "this input" : "case " + first.name();
        cleared
            .verdict(
                result.verdict(),
                HiddenCases.scored(result)
                    + "On "
                    + place
                    + ", "
                    + Words.sentenceEnd(first.message()))
            .cause(null)
            .counterexample(showing(result.counterexample(), files));
      }
    }
    return cleared.build();
  }

  private static CaseResult remove(
      CaseResult run, boolean validated, Function<String, ShownFiles> shown) {
    ShownFiles files =
        run.transcript() == null && !run.failed() ? ShownFiles.OWN : shown.apply(run.name());
    Transcript transcript = run.transcript();
    String forTeam = transcript == null ? null : transcript.teamMessage();
    String message =
        switch (run.verdict()) {
          case AC -> requireNonNullElse(forTeam, "");
          // The default comparison quotes the answer file.
          case WA ->
              validated || files.answer() != null
                  ? requireNonNullElse(forTeam, "the output is wrong")
                  : run.message();
          case JE -> "the judge failed";
          default -> run.message();
        };
    return run.withTexts(
        run.name(),
        message,
        transcript == null ? null : Transcripts.showing(transcript, files.input(), files.answer()));
  }

  private static @Nullable Counterexample showing(
      @Nullable Counterexample example, ShownFiles files) {
    return example == null
        ? null
        : new Counterexample(
            text(files.input(), example.input()),
            text(files.answer(), example.expected()),
            example.actual(),
            example.origin());
  }

  private static String text(@Nullable Bytes shown, String own) {
    return shown == null ? own : Transcripts.excerpt(shown, MAX_CHARACTERS);
  }
}
