package grundy.web;

import grundy.engine.compile.SourceCompiler;
import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.Judge;
import grundy.engine.run.Machine;
import grundy.problem.Problem;
import java.util.function.Consumer;
import java.util.function.UnaryOperator;

/**
 * What the server borrows from the process that runs it.
 *
 * @param cached gives the same problem, with its cases kept between gradings
 * @param notes takes a line for the person at the terminal
 * @param holdIfEnding never returns once the process is shutting down, which kills the runs and
 *     must not pass for their verdict
 */
public record Bench(
    Judge judge,
    Machine machine,
    SourceCompiler compiler,
    UnaryOperator<Problem> cached,
    Consumer<String> notes,
    Runnable holdIfEnding) {

  /** Starts the JVMs of the next run in the background. */
  void prepareFor(Problem problem) {
    machine.warmUp(problem.limits(), GradeOptions.defaultJobs(), /* share= */ true);
  }
}
