package grundy.engine.stress;

import grundy.engine.compile.SourceCompiler;
import grundy.engine.judge.GradeRequest;
import grundy.engine.run.Machine;
import grundy.io.UnusableInputException;
import java.util.function.Consumer;

/** Stress-tests submissions. It is safe to share between threads, and an interrupt drops a test. */
public final class Stress {
  private final Machine machine;
  private final SourceCompiler compiler;

  public Stress(Machine machine, SourceCompiler compiler) {
    this.machine = machine;
    this.compiler = compiler;
  }

  /**
   * A fault of the judge is a result, with the verdict JE.
   *
   * @param request its options give the seed, limits and jobs. Its command has no {@code --runs} or
   *     {@code --seconds}: the result's command gets the {@code --runs} that repeats the search.
   * @throws UnusableInputException for a plan that does not suit the problem, and when the plan's
   *     generator or reference fails
   */
  public StressResult run(GradeRequest request, StressPlan plan, Consumer<StressEvent> listener)
      throws InterruptedException {
    if (request.problem().games().isEmpty()
        && (plan.generator() == null || plan.reference() == null)) {
      throw new UnusableInputException(
          request.problem().title()
              + " is not built in, so stress needs both --generator, a program that prints an input"
              + " for the seed in its argument, and --reference, one that answers it");
    } else if (plan.generator() != null && plan.size() != null) {
      throw new UnusableInputException(
          "--size picks among the built-in inputs, which --generator replaces; drop one");
    }
    return new Session(machine, compiler, request, plan, listener).run();
  }
}
