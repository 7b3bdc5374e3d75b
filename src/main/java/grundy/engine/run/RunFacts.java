package grundy.engine.run;

import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.Limits;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * What happened in one run.
 *
 * @param memoryKib 0 where the platform cannot measure it
 * @param exitStatus 0 too for a run that was stopped at a limit
 * @param inputUntouched known to have read no byte of its standard input
 * @param output readable until its runner runs again or closes
 * @param ignoredOutput its standard output if it wrote to OUTPUT_PATH, else empty; readable as long
 * @param machineTrouble something outside the program that may have made it fail
 */
public record RunFacts(
    long cpuMillis,
    long wallMillis,
    long memoryKib,
    boolean shared,
    Set<Breach> breaches,
    int exitStatus,
    @Nullable Crash crash,
    @Nullable Stack stack,
    boolean inputUntouched,
    Bytes output,
    Bytes ignoredOutput,
    String standardError,
    @Nullable String machineTrouble) {

  /** A limit that a run passed. */
  public enum Breach {
    /** Unconfined, it reached outside its own folder. Its crash says for what, and where. */
    TRESPASS,
    HEAP,
    /** A JVM passed the limit together with its allowance for the stack and for itself. */
    PROCESS_MEMORY,
    /** Any other program passed the limit. */
    MEMORY,
    THREADS,
    CPU,
    IDLE,
    /** It and a validator waited for each other. */
    DEADLOCK,
    OUTPUT;

    /** As a clause without its subject: "used more than 2 s of CPU time". */
    public String words(Limits limits) {
      return switch (this) {
        case TRESPASS -> "reached outside its own folder";
        case HEAP, PROCESS_MEMORY, MEMORY ->
            "used more than " + Words.number(limits.memoryMib()) + " MiB of memory";
        case THREADS -> "had over " + RunLimits.TASKS + " threads and processes";
        case CPU -> "used more than " + Words.duration(limits.cpuMillis()) + " of CPU time";
        case IDLE, DEADLOCK ->
            "was still waiting after " + Words.duration(RunLimits.wallMillis(limits));
        case OUTPUT -> "wrote more than " + Words.mebibytes(limits.outputBytes() / 1024);
      };
    }
  }

  /**
   * The first uncaught exception, by its root cause, with the frame that threw it and then the
   * program's, innermost first.
   */
  public record Crash(String type, String message, boolean outOfMemory, List<Frame> frames) {}

  /**
   * Where a thread was when time ran out, with the program's frames, innermost first.
   *
   * @param call the JDK's method that the innermost of them had called, if any
   * @param blocked it waited to enter a synchronized block
   */
  public record Stack(String thread, String call, boolean blocked, List<Frame> frames) {}

  public record Frame(String className, int line) {}

  /** The limit that a helper or a tool passed, in {@link Breach#words words}. */
  public Optional<String> passedLimit(Limits limits) {
    return breaches.stream().findFirst().map(breach -> breach.words(limits));
  }

  public boolean overflowedStack() {
    return crash != null && crash.type().equals(StackOverflowError.class.getName());
  }

  /** It ended by itself, with status 0, within every limit. */
  public boolean clean() {
    return breaches.isEmpty() && exitStatus == 0 && crash == null;
  }
}
