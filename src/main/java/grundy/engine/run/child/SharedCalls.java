package grundy.engine.run.child;

import java.io.File;
import java.util.Collections;
import java.util.HashSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import java.util.function.IntSupplier;

/**
 * The guards that end a run in a shared JVM, or end the sharing. It comes with the program. Each
 * guard's last parameter is unused.
 *
 * <p>An instance stands for an exit, and its message is the status. As a {@link
 * VirtualMachineError} it passes a rewritten program's catch and finally blocks.
 */
public final class SharedCalls extends VirtualMachineError {
  private static final long serialVersionUID = 1;
  private static final int REFUSED = 98;

  /** The JVM cuts a stack trace to this length. */
  private static final int MAX_TRACE_FRAMES = 1_024;

  private static final Set<String> CLOCKS_READ = Collections.synchronizedSet(new HashSet<>());

  /** Set once the program knows how long something took, or how full the heap is. */
  private static final AtomicBoolean KNOWS_WARMTH = new AtomicBoolean();

  private SharedCalls(int status) {
    super(Integer.toString(status & 0xff));
  }

  /** Ends the JVM, so that nothing can catch the refusal. The judge then runs the case fresh. */
  public static void refuse(String unused) {
    Runtime.getRuntime().halt(REFUSED);
  }

  /** Ends the run, unless code would run on the way out that a real exit never runs. */
  public static void exit(int status, String unused) {
    SharedCalls exit = new SharedCalls(status);
    int threads = ((IntSupplier) SharedCalls.class.getClassLoader()).getAsInt();
    if (threads > 1 || !passesNoHandler(exit.getStackTrace())) {
      refuse(unused);
    }
    throw exit;
  }

  /** The program's handlers are rewritten, but the JDK's are not: a stream's would close it. */
  private static boolean passesNoHandler(StackTraceElement[] frames) {
    for (StackTraceElement frame : frames) {
      String type = frame.getClassName();
      boolean launches =
          type.contains(".reflect.")
              || type.equals("java.lang.Class")
              || type.equals("java.lang.Thread");
      if (frame.getModuleName() != null && !launches) {
        return false;
      }
    }

    return frames.length < MAX_TRACE_FRAMES;
  }

  /** Any file but the output would be there for the next run. */
  public static void open(Object file, String unused) {
    if (!String.valueOf(file).equals(System.getenv("OUTPUT_PATH"))) {
      refuse(unused);
    }
  }

  /** A file that is not there is not there in a fresh JVM either. */
  public static void look(Object file, String unused) {
    if (new File(String.valueOf(file)).exists()) {
      refuse(unused);
    }
  }

  /** This run's own descriptor in place of the JVM's, which outlasts it. */
  @SuppressWarnings("unchecked") // The class that loads a program is the judge's.
  public static Object descriptor(Object standard, String unused) {
    Object own =
        ((Function<Object, Optional<Object>>) SharedCalls.class.getClassLoader())
            .apply(standard)
            .orElse(null);
    if (own == null) {
      refuse(unused);
    }
    return Objects.requireNonNull(own);
  }

  /** One reading of a clock says nothing about the JVM, but a second does. */
  public static void readClock(String clock) {
    if (!CLOCKS_READ.add(clock)) {
      readWarmth(clock);
    }
  }

  public static void readWarmth(String unused) {
    KNOWS_WARMTH.set(true);
  }

  /** Before each branch of a program that may come to know how warm its JVM is. */
  public static void decide() {
    if (KNOWS_WARMTH.get()) {
      refuse("");
    }
  }

  /** These properties tell which compilers the JVM has. */
  public static void property(Object name, String unused) {
    if (String.valueOf(name).startsWith("java.vm.")) {
      refuse(unused);
    }
  }
}
