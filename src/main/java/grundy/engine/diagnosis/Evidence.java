package grundy.engine.diagnosis;

import grundy.engine.rewrite.Program;
import grundy.engine.run.RunFacts;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one case that ended in WA or RE.
 *
 * @param inputUntouched the runner saw that no byte of standard input was read
 * @param crash null when nothing was thrown
 */
public record Evidence(
    Program program,
    Problem problem,
    CaseData data,
    Bytes output,
    boolean inputUntouched,
    RunFacts.@Nullable Crash crash) {}
