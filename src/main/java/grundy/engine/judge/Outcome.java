package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.run.RunFacts;
import grundy.problem.Ruling;
import grundy.problem.Verdict;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one run, with the facts behind it.
 *
 * @param reason why it failed, as a clause; empty if it passed
 * @param wrongLine the first wrong line of a wrong answer, from 0; otherwise -1
 * @param thrownAt the user's line, of an uncaught exception
 */
public record Outcome(
    Verdict verdict,
    String reason,
    RunFacts facts,
    int wrongLine,
    @Nullable SourceMessage thrownAt) {

  static Outcome of(Ruling ruling, RunFacts facts) {
    return ruling.accepted()
        ? new Outcome(Verdict.AC, "", facts, -1, null)
        : new Outcome(Verdict.WA, ruling.message(), facts, ruling.line(), null);
  }
}
