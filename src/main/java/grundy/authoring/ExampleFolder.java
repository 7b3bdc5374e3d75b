package grundy.authoring;

import static grundy.problem.Verdict.AC;
import static grundy.problem.Verdict.CE;
import static grundy.problem.Verdict.MLE;
import static grundy.problem.Verdict.OLE;
import static grundy.problem.Verdict.RE;
import static grundy.problem.Verdict.TLE;
import static grundy.problem.Verdict.WA;

import grundy.problem.Verdict;
import java.util.List;

/** The verdicts that a folder of submissions names. The format counts MLE as a run-time error. */
final class ExampleFolder {
  private ExampleFolder() {}

  /** Any one of them will do; there are none for a name that says nothing. */
  static List<Verdict> verdicts(String name) {
    return switch (name) {
      case "accepted" -> List.of(AC);
      case "wrong_answer" -> List.of(WA);
      case "time_limit_exceeded" -> List.of(TLE);
      case "run_time_error", "runtime_error" -> List.of(RE, MLE);
      case "memory_limit_exceeded" -> List.of(MLE);
      case "output_limit_exceeded" -> List.of(OLE);
      case "compile_error", "compiler_error" -> List.of(CE);
      case "brute_force" -> List.of(TLE, RE, MLE);
      case "rejected" -> List.of(WA, TLE, RE, MLE, OLE);
      default -> List.of();
    };
  }
}
