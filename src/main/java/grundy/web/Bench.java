package grundy.web;

import grundy.judge.Judge;
import grundy.run.Machine;
import grundy.submission.SourceCompiler;
import java.util.function.Consumer;

/**
 * What the server borrows from the process that runs it.
 *
 * @param notes takes a line for the person at the terminal
 * @param holdIfEnding never returns once the process is shutting down, which kills the runs and
 *     must not pass for their verdict
 */
public record Bench(
    Judge judge,
    Machine machine,
    SourceCompiler compiler,
    Consumer<String> notes,
    Runnable holdIfEnding) {}
