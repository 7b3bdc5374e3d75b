package grundy.engine.judge;

import grundy.engine.run.KeptJvm;
import grundy.problem.Problem;
import java.util.function.Consumer;

/** The one way to grade: a job in, a result out. Safe to share between threads. */
public interface Grader {
  /** Makes a problem known to the jobs that name its key. */
  void add(Problem problem);

  /**
   * A fault of the judge is a result, with the verdict JE. An interrupt drops the grading.
   *
   * @throws UnusableInputException for a wrong call, such as a main class that is not there
   */
  GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException;

  /** The same for one of a hand-in's several jobs, which on this machine may share a JVM. */
  default GradeResult grade(Job job, KeptJvm kept, Consumer<Event> listener)
      throws InterruptedException {
    return grade(job, listener);
  }
}
