package grundy.engine.run.child;

import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.locks.LockSupport;

/**
 * Tells the judge where a program is that has run out of time, or fills its heap. Until then it is
 * not even loaded.
 */
final class StackSampler {
  private static final long GAP_NANOS = 3_000_000;

  private StackSampler() {}

  static void report(JudgeSocket judge, Set<String> programClasses, int samples) {
    for (int sample = 0; sample < samples; sample++) {
      List<String> best = List.of();
      int bestRank = 0;
      for (Map.Entry<Thread, StackTraceElement[]> thread : Thread.getAllStackTraces().entrySet()) {
        List<String> message = describe(thread.getKey(), thread.getValue(), programClasses);
        int rank = rank(thread.getKey(), message);
        if (rank > bestRank) {
          best = message;
          bestRank = rank;
        }
      }
      if (bestRank > 0) {
        judge.send(best);
      }
      LockSupport.parkNanos(GAP_NANOS);
    }
  }

  /** Only the innermost of the program's frames is given. */
  private static List<String> describe(
      Thread thread, StackTraceElement[] frames, Set<String> programClasses) {
    String blocked = Boolean.toString(thread.getState() == Thread.State.BLOCKED);
    String name = CrashReporter.cut(thread.getName());
    for (int at = 0; at < frames.length; at++) {
      if (programClasses.contains(frames[at].getClassName()) && frames[at].getLineNumber() > 0) {
        String call =
            at == 0
                ? ""
                : frames[at - 1].getClassName().replaceFirst(".*\\.", "")
                    + "."
                    + frames[at - 1].getMethodName();
        return List.of(
            Protocol.STACK,
            name,
            call,
            blocked,
            CrashReporter.cut(frames[at].getClassName()),
            Integer.toString(frames[at].getLineNumber()));
      }
    }
    return List.of(Protocol.STACK, name, "", blocked);
  }

  /** A thread at work tells most, and one that only waits for another tells little. */
  private static int rank(Thread thread, List<String> message) {
    if (message.size() == 4) {
      return thread.isDaemon() || thread.getName().equals("DestroyJavaVM") ? 0 : 1;
    }
    return thread.getState() == Thread.State.RUNNABLE
        ? 4
        : message.get(2).endsWith(".join") ? 2 : 3;
  }
}
