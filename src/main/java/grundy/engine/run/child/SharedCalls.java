package grundy.engine.run.child;

/**
 * What a program calls in a shared JVM in place of what it may not do there. It is thrown as a
 * {@link VirtualMachineError}, which a rewritten program's catch and finally blocks let pass.
 */
public final class SharedCalls extends VirtualMachineError {
  private static final long serialVersionUID = 1;

  /** The child's own thread, and the one that exits. */
  private static final int THREADS_AT_EXIT = 2;

  private SharedCalls() {}

  /** Ends the run as an overflow does, so that the judge runs the original program fresh. */
  @SuppressWarnings("DoNotCallSuggester")
  public static void refuse() {
    throw new StackOverflowError();
  }

  /** Ends the run as a success. As with a real exit, nothing is flushed. */
  public static void exit(int status) {
    if (status != 0 || Thread.activeCount() > THREADS_AT_EXIT) {
      refuse();
    }
    throw new SharedCalls();
  }
}
