package grundy.classroom.assignment;

import grundy.io.UnusableInputException;
import grundy.store.history.Secrets;
import java.time.Duration;
import java.util.List;
import java.util.function.Supplier;

/** The seed of a hosted assignment, which follows the {@code seed} in its file. */
public final class ClassSeed {
  private final Assignment assignment;
  private final Supplier<Assignment> file;
  private volatile long inForce;
  private volatile long next;
  private long nextSinceNanos;

  public ClassSeed(Assignment assignment, Supplier<Assignment> file, Secrets secrets) {
    this.assignment = assignment;
    this.file = file;
    inForce =
        assignment.chooseSeed(
            secrets::seedOfResults, () -> secrets.drawnSeed(Assignment::drawSeed));
    next = inForce;
  }

  public long get() {
    return inForce;
  }

  public boolean isChanging() {
    return next != inForce;
  }

  /** Reads the file. A new seed comes into force once it has lasted {@code quiet}. */
  public synchronized void look(Duration quiet) {
    long stated = stated();
    if (stated != next) {
      next = stated;
      nextSinceNanos = System.nanoTime();
    } else if (System.nanoTime() - nextSinceNanos >= quiet.toNanos()) {
      inForce = next;
    }
  }

  /** A file that has gone, is broken, or now holds another assignment changes nothing. */
  private long stated() {
    try {
      Assignment now = file.get();
      return now.hasSeed()
              && now.label().equals(assignment.label())
              && problemsOf(now).equals(problemsOf(assignment))
          ? now.seed()
          : inForce;
    } catch (UnusableInputException e) {
      return inForce;
    }
  }

  private static List<String> problemsOf(Assignment assignment) {
    return assignment.problems().stream().map(Assignment.Entry::problem).toList();
  }
}
