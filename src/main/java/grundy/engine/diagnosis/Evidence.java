package grundy.engine.diagnosis;

import grundy.engine.compile.Compilation;
import grundy.io.Bytes;
import grundy.problem.CaseData;
import grundy.problem.Problem;
import org.jspecify.annotations.Nullable;

/**
 * What is known about one case that ended in WA or RE.
 *
 * @param inputUntouched the runner saw that no byte of standard input was read
 * @param exceptionClass the uncaught exception's binary name, or null when nothing was thrown
 */
public record Evidence(
    Compilation.Compiled program,
    Problem problem,
    CaseData data,
    Bytes output,
    boolean inputUntouched,
    @Nullable String exceptionClass,
    String exceptionMessage) {}
