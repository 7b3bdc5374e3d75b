package grundy.engine.run.child;

import java.io.OutputStream;
import java.io.PrintStream;
import java.util.BitSet;
import java.util.StringJoiner;

/**
 * What an instrumented program tells the judge, a line at a time on standard error, with tabs
 * between the fields. A site is a number for one instruction, and is odd if that is to be done
 * exactly.
 *
 * <p>An instance ends the run. As a {@link VirtualMachineError} it passes the program's handlers.
 */
public final class Trace extends VirtualMachineError {
  /** Then a site, a {@link Slip}, the two operands, and what Java made of them. */
  public static final String SLIP = "slip";

  /** Then a stand-in that may have been printed, and the number that it stands for. */
  public static final String STAND_IN = "stand-in";

  /** The message of a run that has taken all its steps. */
  public static final String TOO_LONG = "the run is too long";

  /** What the program has for System.err, which the trace needs for itself. */
  public static final PrintStream SILENCE = new PrintStream(OutputStream.nullOutputStream());

  private static final long serialVersionUID = 1;
  private static final BitSet REPORTED = new BitSet();
  private static final BitSet REPORTED_SHIFTS = new BitSet();

  /** A way in which Java does something else than its source seems to say. */
  public enum Slip {
    OVERFLOW,
    CAST,
    PRECISION,
    IDENTITY,
    SHIFT,
    REMAINDER,
    SECOND_READER
  }

  Trace(String reason) {
    super(reason);
  }

  static boolean isMended(int site) {
    return site % 2 == 1;
  }

  /** Whether nothing more is to be learnt or done at the site. */
  static boolean isSettled(int site) {
    return !isMended(site) && REPORTED.get(site);
  }

  /** Only a site's first slip is told, and its first shift by too much. */
  static void report(int site, Slip slip, Object left, Object right, Object result) {
    BitSet told = slip == Slip.SHIFT ? REPORTED_SHIFTS : REPORTED;
    if (!told.get(site)) {
      told.set(site);
      send(SLIP, site, slip, left, right, result);
    }
  }

  static void send(Object... fields) {
    StringJoiner line = new StringJoiner("\t");
    for (Object field : fields) {
      String text = String.valueOf(field);
      line.add(text.substring(0, Math.min(text.length(), 200)).replaceAll("[\t\r\n]", " "));
    }
    System.err.println(line);
  }
}
