package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.run.RunFacts;
import grundy.problem.Mismatch;
import org.jspecify.annotations.Nullable;

/**
 * The verdict on one run, with the facts behind it.
 *
 * @param reason why it failed, as a clause; empty if it passed
 * @param mismatch of a wrong answer
 * @param thrownAt the user's line, of an uncaught exception
 */
public record Outcome(
    Verdict verdict,
    String reason,
    RunFacts facts,
    @Nullable Mismatch mismatch,
    @Nullable SourceMessage thrownAt) {}
