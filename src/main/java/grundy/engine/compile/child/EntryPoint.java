package grundy.engine.compile.child;

import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.javac.Unit;
import java.util.List;

/** Where a submission starts. A note is a sentence for the user, or empty. */
sealed interface EntryPoint {
  /** A whole program, by the binary name of its class. */
  record MainClass(String name, String note) implements EntryPoint {}

  /**
   * A method that needs a driver.
   *
   * @param owner its class, as code in the host names it
   */
  record MethodCall(
      Host host,
      String owner,
      String name,
      MethodBinding signature,
      SourceMessage place,
      String note)
      implements EntryPoint {}

  /** The top-level class that the driver is nested in, which lets it call private methods. */
  record Host(Unit unit, String binaryName, int closingBrace, boolean compact) {}

  /** Nothing can be started. */
  record Missing(String message, List<SourceMessage> errors) implements EntryPoint {}
}
