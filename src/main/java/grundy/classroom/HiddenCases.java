package grundy.classroom;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.problem.Verdict;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;

/**
 * Rebuilds a result from what may be handed back. Of a secret case that is its verdict and what it
 * used: not its name, and no text that a program or a checker wrote while it ran.
 */
final class HiddenCases {
  private HiddenCases() {}

  static GradeResult hide(GradeResult result, List<SourceFile> shown, String command) {
    List<CaseResult> cases = new ArrayList<>();
    int secrets = 0;
    for (CaseResult each : result.cases()) {
      cases.add(each.sample() ? each : blank(each, "hidden-" + ++secrets));
    }
    Optional<CaseResult> first = cases.stream().filter(CaseResult::failed).findFirst();
    boolean open = result.verdict() != Verdict.JE && first.map(CaseResult::sample).orElse(true);
    return result.toBuilder()
        .verdict(result.verdict(), open ? result.message() : message(result.verdict()))
        .seed(0)
        .command(command)
        .cases(cases)
        .counterexample(open ? result.counterexample() : null)
        .errors(
            open ? result.errors() : result.errors().stream().map(HiddenCases::placeOnly).toList())
        .sources(shown)
        .build();
  }

  private static CaseResult blank(CaseResult secret, String name) {
    return new CaseResult(
        name,
        secret.verdict(),
        secret.cpuMillis(),
        secret.wallMillis(),
        secret.memoryKib(),
        secret.shared(),
        false,
        "",
        null);
  }

  private static SourceMessage placeOnly(SourceMessage thrown) {
    return new SourceMessage(
        thrown.file(), thrown.line(), 0, "An exception was thrown here, on a hidden case.");
  }

  private static String message(Verdict verdict) {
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
