package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.run.RunFacts;
import grundy.engine.run.RunFacts.Breach;
import grundy.engine.run.RunFacts.Crash;
import grundy.engine.run.RunLimits;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The verdicts that need no look at the output, in their order: MLE, TLE, OLE, RE. */
public final class Classifier {
  private static final int LONGEST_EXCEPTION = 300;

  private final Map<String, String> fileByClass;
  private final Limits limits;

  /** Takes the name of the source of each of the user's own classes. */
  public Classifier(Map<String, String> fileByClass, Limits limits) {
    this.fileByClass = fileByClass;
    this.limits = limits;
  }

  /** Nothing if the program ended well and within its limits. */
  public Optional<Outcome> classify(RunFacts facts) {
    Crash crash = facts.crash();
    String heap = Words.number(limits.memoryMib()) + " MiB";
    if (facts.breaches().contains(Breach.HEAP)) {
      String what = "it ran out of its " + heap + " of heap";
      SourceMessage place = facts.stack() == null ? null : locate(facts.stack().frames(), what);
      String seen = place == null ? "" : ", and was at " + where(place) + " as that filled";
      return Optional.of(Outcome.failed(Verdict.MLE, what + seen, facts, place));
    } else if (crash != null && crash.outOfMemory()) {
      return crashed(Verdict.MLE, crash, facts);
    } else if (facts.breaches().contains(Breach.PROCESS_MEMORY)) {
      String allowance = RunLimits.allowanceMib(limits) + " MiB allowed for the stack and the JVM";
      return failed(Verdict.MLE, "its process grew past " + heap + " plus the " + allowance, facts);
    } else if (facts.breaches().contains(Breach.MEMORY)) {
      return failed(Verdict.MLE, "it " + Breach.MEMORY.words(limits), facts);
    } else if (facts.breaches().contains(Breach.THREADS)) {
      return failed(Verdict.MLE, "it " + Breach.THREADS.words(limits), facts);
    } else if (facts.breaches().contains(Breach.CPU)) {
      return timedOut("it " + Breach.CPU.words(limits), "", facts);
    } else if (facts.breaches().contains(Breach.IDLE)) {
      String time = Words.duration(RunLimits.wallMillis(limits));
      return timedOut(
          "it sat idle past the wall-clock limit of " + time, ", " + waitOf(facts.stack()), facts);
    } else if (facts.breaches().contains(Breach.DEADLOCK)) {
      return timedOut(
          "it and the validator waited for each other",
          ". Most likely an answer was never flushed: end it with a newline, and call flush() before reading the reply",
          facts);
    } else if (facts.breaches().contains(Breach.OUTPUT)) {
      String most = Words.mebibytes(limits.outputBytes() / 1024);
      return failed(Verdict.OLE, "it printed more than " + most, facts);
    } else if (crash != null) {
      return crashed(Verdict.RE, crash, facts);
    } else if (facts.exitStatus() != 0) {
      return failed(Verdict.RE, "it ended with exit status " + facts.exitStatus(), facts);
    }
    return Optional.empty();
  }

  private static Optional<Outcome> failed(Verdict verdict, String reason, RunFacts facts) {
    return Optional.of(Outcome.failed(verdict, reason, facts, null));
  }

  private Optional<Outcome> timedOut(String what, String why, RunFacts facts) {
    SourceMessage place = facts.stack() == null ? null : locate(facts.stack().frames(), what);
    String stopped = place == null ? "" : ", and was stopped at " + where(place);
    return Optional.of(Outcome.failed(Verdict.TLE, what + stopped + why, facts, place));
  }

  private static String waitOf(RunFacts.@Nullable Stack stack) {
    if (stack == null) {
      return "perhaps in a sleep, a deadlock or a thread that never ends";
    } else if (stack.frames().isEmpty()) {
      return "since the thread "
          + stack.thread()
          + " outlived main; end it, or shut its executor down";
    } else if (stack.blocked()) {
      return "waiting for a lock that another thread holds";
    }
    return switch (stack.call().substring(stack.call().lastIndexOf('.') + 1)) {
      case "sleep" -> "sleeping";
      case "join" -> "waiting for another thread to end";
      case "waitFor" -> "waiting for another process";
      default -> "waiting in " + stack.call();
    };
  }

  private Optional<Outcome> crashed(Verdict verdict, Crash crash, RunFacts facts) {
    String thrown =
        Words.abridge(
            crash.type() + (crash.message().isEmpty() ? "" : ": " + crash.message()),
            LONGEST_EXCEPTION);
    SourceMessage place = locate(crash.frames(), thrown);
    return Optional.of(Outcome.failed(verdict, where(place) + " threw " + thrown, facts, place));
  }

  static String where(@Nullable SourceMessage place) {
    return place == null ? "it" : place.file() + ":" + place.line();
  }

  @Nullable SourceMessage locate(List<RunFacts.Frame> frames, String thrown) {
    for (RunFacts.Frame frame : frames) {
      String file = fileByClass.get(frame.className());
      if (file != null && frame.line() > 0) {
        return new SourceMessage(file, frame.line(), 0, thrown);
      }
    }
    return null;
  }
}
