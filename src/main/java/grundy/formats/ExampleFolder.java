package grundy.formats;

import static grundy.engine.judge.Verdict.AC;
import static grundy.engine.judge.Verdict.CE;
import static grundy.engine.judge.Verdict.MLE;
import static grundy.engine.judge.Verdict.OLE;
import static grundy.engine.judge.Verdict.RE;
import static grundy.engine.judge.Verdict.TLE;
import static grundy.engine.judge.Verdict.WA;

import grundy.engine.judge.Verdict;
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
