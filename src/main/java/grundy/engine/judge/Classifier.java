package grundy.engine.judge;

import grundy.engine.compile.SourceMessage;
import grundy.engine.run.RunFacts;
import grundy.engine.run.RunFacts.Breach;
import grundy.engine.run.RunFacts.Crash;
import grundy.engine.run.RunLimits;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Verdict;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The verdicts that need no look at the output, in their order: MLE, TLE, OLE, RE. */
final class Classifier {
  private static final int LONGEST_EXCEPTION = 300;

  private final Map<String, String> fileByClass;
  private final Limits limits;

  /** Takes the name of the source of each of the user's own classes. */
  Classifier(Map<String, String> fileByClass, Limits limits) {
    this.fileByClass = fileByClass;
    this.limits = limits;
  }

  /** Nothing if the program ended well and within its limits. */
  Optional<Outcome> classify(RunFacts facts) {
    Crash crash = facts.crash();
    String heap = Words.number(limits.memoryMib()) + " MiB";
    if (facts.breaches().contains(Breach.HEAP)) {
      return failed(Verdict.MLE, "it ran out of its " + heap + " of heap", facts);
    } else if (crash != null && crash.outOfMemory()) {
      return crashed(Verdict.MLE, crash, facts);
    } else if (facts.breaches().contains(Breach.PROCESS_MEMORY)) {
      String allowance = RunLimits.JVM_MIB + " MiB allowed for the stack and the JVM";
      return failed(Verdict.MLE, "its process grew past " + heap + " plus the " + allowance, facts);
    } else if (facts.breaches().contains(Breach.THREADS)) {
      return failed(
          Verdict.MLE, "it had over " + RunLimits.TASKS + " threads and processes", facts);
    } else if (facts.breaches().contains(Breach.CPU)) {
      String time = Words.duration(limits.cpuMillis());
      return failed(Verdict.TLE, "it used more than " + time + " of CPU time", facts);
    } else if (facts.breaches().contains(Breach.IDLE)) {
      String time = Words.duration(RunLimits.wallMillis(limits));
      return failed(
          Verdict.TLE,
          "it sat idle past the wall-clock limit of "
              + time
              + "; look for a sleep, a deadlock or a thread that never ends",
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
    return Optional.of(new Outcome(verdict, reason, facts, -1, null));
  }

  private Optional<Outcome> crashed(Verdict verdict, Crash crash, RunFacts facts) {
    String thrown =
        Words.abridge(
            crash.type() + (crash.message().isEmpty() ? "" : ": " + crash.message()),
            LONGEST_EXCEPTION);
    SourceMessage place = locate(crash, thrown);
    String where = place == null ? "it" : place.file() + ":" + place.line();
    return Optional.of(new Outcome(verdict, where + " threw " + thrown, facts, -1, place));
  }

  private @Nullable SourceMessage locate(Crash crash, String thrown) {
    for (RunFacts.Frame frame : crash.frames()) {
      String file = fileByClass.get(frame.className());
      if (file != null && frame.line() > 0) {
        return new SourceMessage(file, frame.line(), 0, thrown);
      }
    }
    return null;
  }
}
