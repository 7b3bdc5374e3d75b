package grundy.engine.run.child;

/**
 * Stands in for {@code System.exit} in a resident JVM. It is a {@link VirtualMachineError}, which a
 * rewritten program's catch and finally blocks let pass. Its message is the status.
 */
public final class ProgramExit extends VirtualMachineError {
  private static final long serialVersionUID = 1;

  private ProgramExit(int status) {
    super(Integer.toString(status));
  }

  /** Closes this run's streams, so that nothing is printed after it. */
  public static void exit(int status) {
    System.out.close();
    System.err.close();
    throw new ProgramExit(status);
  }
}
