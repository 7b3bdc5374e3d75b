package grundy.classroom.assignment;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.ResultBuilder;
import grundy.io.Words;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;

/**
 * Rebuilds a result from what may be handed back. Of a secret case that is its verdict and what it
 * used: not its name, and no text that a program, a checker or a validator wrote while it ran.
 */
public final class HiddenCases {
  private HiddenCases() {}

  /** The result as its author may see it. The command replaces its own, which may hold the seed. */
  public static GradeResult hide(GradeResult whole, Problem problem, String command) {
    GradeResult result = JudgesOnly.remove(whole, problem);
    List<CaseResult> cases = new ArrayList<>();
    int secrets = 0;
    for (CaseResult each : result.cases()) {
      cases.add(each.sample() ? each : each.withTexts("hidden-" + ++secrets, kept(each), null));
    }
    CaseResult first = cases.stream().filter(CaseResult::failed).findFirst().orElse(null);
    ResultBuilder shown =
        result.toBuilder()
            .seed(0)
            .command(command)
            .files(null, null)
            .cases(cases)
            .sources(ownSources(result, problem));
    if (first == null || !first.sample()) {
      shown.cause(null);
    }
    problem.tests().ifPresent(suite -> shown.withoutNote(suite.leftOut()));
    if (result.verdict() == Verdict.JE) {
      shown.verdict(Verdict.JE, message(Verdict.JE)).counterexample(null).errors(List.of());
    } else if (first != null && !first.sample() && first.verdict() == Verdict.CE) {
      shown.verdict(
          Verdict.CE,
          scored(result)
              + "A hidden test does not compile with it: "
              + Words.sentenceEnd(first.message()));
    } else if (first != null && !first.sample()) {
      Verdict verdict = first.verdict();
      shown
          .verdict(result.verdict(), scored(result) + message(verdict))
          .counterexample(null)
          .errors(result.errors().stream().map(place -> placeOnly(place, verdict)).toList());
    } else if (first != null && cases.stream().anyMatch(each -> each.verdict() == Verdict.JE)) {
      // The message goes on to name the later case that the judge failed on, and why.
      shown.verdict(
          result.verdict(), scored(result) + "On a sample, " + Words.sentenceEnd(first.message()));
    }
    return shown.build();
  }

  /** What a JUnit test lacks in the submission was said by the compiler, and holds no value. */
  private static String kept(CaseResult secret) {
    return secret.verdict() == Verdict.CE ? secret.message() : "";
  }

  /** A package's driver can hold its secrets too. */
  public static List<SourceFile> ownSources(GradeResult result, Problem problem) {
    return result.sources().stream()
        .filter(file -> !problem.rules().includedSources().containsKey(file.name()))
        .toList();
  }

  static String scored(GradeResult result) {
    return result.tellingScore().map(score -> "It scores " + score.points() + ". ").orElse("");
  }

  private static SourceMessage placeOnly(SourceMessage place, Verdict verdict) {
    String what =
        verdict == Verdict.TLE
            ? "It was here when its time ran out"
            : verdict == Verdict.MLE
                ? "It was here when its memory ran out"
                : "An exception was thrown here";
    return new SourceMessage(place.file(), place.line(), 0, what + ", on a hidden case.");
  }

  static String message(Verdict verdict) {
    return switch (verdict) {
      case WA -> "It gave a wrong answer on a hidden case.";
      case RE -> "It crashed, or ended with a status other than 0, on a hidden case.";
      case TLE -> "It ran out of time on a hidden case.";
      case MLE -> "It ran out of memory on a hidden case.";
      case OLE -> "It printed too much on a hidden case.";
      case JE, AC, CE, SKIPPED -> "The judge failed, which says nothing about the solution.";
    };
  }
}
