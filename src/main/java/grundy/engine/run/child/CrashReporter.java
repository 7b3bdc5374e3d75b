package grundy.engine.run.child;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Tells the judge of an uncaught exception in any thread, and prints it as the JVM would. */
final class CrashReporter implements Thread.UncaughtExceptionHandler {
  private static final int MAX_CAUSES = 8;
  private static final int MAX_FRAMES = 24;
  private static final int MAX_TEXT_LENGTH = 1_000;

  private final JudgeSocket judge;
  private final Set<String> programClasses;

  CrashReporter(JudgeSocket judge, Set<String> programClasses) {
    this.judge = judge;
    this.programClasses = programClasses;
  }

  @Override
  public void uncaughtException(Thread thread, Throwable thrown) {
    if (thrown.getClass().getName().equals(Protocol.EXIT_CLASS)) {
      judge.send(List.of(Protocol.EXITED, String.valueOf(thrown.getMessage())));
      return;
    }
    boolean trespass = thrown.getClass().getName().equals(Protocol.TRESPASS_CLASS);
    List<String> report =
        new ArrayList<>(List.of(trespass ? Protocol.TRESPASSED : Protocol.CRASHED));
    report.addAll(describe(thrown, false));
    judge.send(report);
    if (trespass) {
      return;
    }

    for (Throwable link : chainOf(thrown)) {
      dropLauncherFrames(link);
    }
    System.err.print("Exception in thread \"" + thread.getName() + "\" ");
    thrown.printStackTrace(System.err);
  }

  static List<Throwable> chainOf(@Nullable Throwable thrown) {
    List<Throwable> chain = new ArrayList<>();
    for (Throwable link = thrown;
        link != null && chain.size() < MAX_CAUSES;
        link = link.getCause()) {
      chain.add(link);
    }
    return chain;
  }

  /** The fields of {@link Protocol#CRASHED}, for the root cause or for the outermost. */
  List<String> describe(Throwable thrown, boolean outermost) {
    List<Throwable> chain = chainOf(thrown);
    boolean outOfMemory = false;
    for (Throwable link : chain) {
      outOfMemory |= link instanceof OutOfMemoryError;
    }
    Throwable origin = outermost ? thrown : chain.get(chain.size() - 1);
    List<String> report = new ArrayList<>();
    report.add(cut(origin.getClass().getName()));
    report.add(origin.getMessage() == null ? "" : cut(origin.getMessage()));
    report.add(Boolean.toString(outOfMemory));
    if (!thrown.getClass().getName().equals(Protocol.TRESPASS_CLASS)
        && origin.getStackTrace().length > 0) {
      addFrame(origin.getStackTrace()[0], report);
    }
    for (int i = chain.size() - 1; i >= 0; i--) {
      addProgramFrames(chain.get(i), report);
    }
    return report;
  }

  private void addProgramFrames(Throwable thrown, List<String> report) {
    for (StackTraceElement frame : thrown.getStackTrace()) {
      if (programClasses.contains(frame.getClassName())
          && !frame.getClassName().equals(Protocol.TRESPASS_CLASS)
          && report.size() < 2 * MAX_FRAMES) {
        addFrame(frame, report);
      }
    }
  }

  private static void addFrame(StackTraceElement frame, List<String> report) {
    report.add(cut(frame.getClassName()));
    report.add(Integer.toString(frame.getLineNumber()));
  }

  private void dropLauncherFrames(Throwable thrown) {
    StackTraceElement[] frames = thrown.getStackTrace();
    int end = frames.length;
    if (end > 0 && frames[end - 1].getClassName().startsWith(Child.class.getName())) {
      while (end > 0 && !programClasses.contains(frames[end - 1].getClassName())) {
        end--;
      }
      thrown.setStackTrace(Arrays.copyOf(frames, end));
    }
  }

  static String cut(String text) {
    return text.substring(0, Math.min(text.length(), MAX_TEXT_LENGTH));
  }
}
