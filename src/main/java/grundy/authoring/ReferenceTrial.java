package grundy.authoring;

import grundy.engine.judge.CaseJudge;
import grundy.engine.judge.Outcome;
import grundy.engine.judge.Verdict;
import grundy.io.Bytes;
import grundy.io.Words;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.LinkedHashSet;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Runs a reference as a submission on every case. A shared JVM is warm and its figures are coarse,
 * so the slowest case and the largest are then measured in fresh ones.
 */
final class ReferenceTrial {
  private record Run(String name, CaseData data, long cpuMillis, long bytes) {}

  private final CaseJudge caseJudge;
  private final Limits limits;
  private final List<String> faults = new ArrayList<>();
  private @Nullable Run slowest;
  private @Nullable Run largest;

  ReferenceTrial(CaseJudge caseJudge, Limits limits) {
    this.caseJudge = caseJudge;
    this.limits = limits;
  }

  void add(String name, CaseData data) throws InterruptedException {
    Outcome outcome = caseJudge.examine(data);
    if (!accepted(name, outcome)) {
      return;
    }
    Run run = new Run(name, data, outcome.facts().cpuMillis(), length(data.input()));
    slowest = slowest == null || run.cpuMillis() >= slowest.cpuMillis() ? run : slowest;
    largest = largest == null || run.bytes() >= largest.bytes() ? run : largest;
  }

  Check check() throws InterruptedException {
    long cpuMillis = 0;
    if (slowest != null && largest != null) {
      for (Run run : new LinkedHashSet<>(List.of(slowest, largest))) {
        Outcome outcome = caseJudge.examineFresh(run.data());
        if (accepted(run.name(), outcome)) {
          cpuMillis = Math.max(cpuMillis, outcome.facts().cpuMillis());
          faults.addAll(
              excesses(
                  run.name(), outcome.facts().cpuMillis(), outcome.facts().memoryKib(), limits));
        }
      }
    }
    return Check.of("time", Words.duration(cpuMillis), faults);
  }

  /** A reference may use a quarter of the time and half of the memory. */
  static List<String> excesses(String name, long cpuMillis, long memoryKib, Limits limits) {
    List<String> found = new ArrayList<>();
    String start = "On case " + name + " the reference takes ";
    if (cpuMillis > limits.cpuMillis() / 4) {
      found.add(
          start
              + Words.duration(cpuMillis)
              + ", over a quarter of the limit of "
              + Words.duration(limits.cpuMillis())
              + ".");
    }
    long limitKib = limits.memoryMib() * 1024L;
    if (memoryKib > limitKib / 2) {
      found.add(
          start
              + Words.mebibytes(memoryKib)
              + ", over half of the limit of "
              + Words.mebibytes(limitKib)
              + ".");
    }
    return found;
  }

  private boolean accepted(String name, Outcome outcome) {
    if (outcome.verdict() != Verdict.AC) {
      faults.add(
          "On case "
              + name
              + " the reference gets "
              + outcome.verdict()
              + ": "
              + Words.sentenceEnd(outcome.reason()));
    }
    return outcome.verdict() == Verdict.AC;
  }

  private static long length(Bytes bytes) {
    try (InputStream in = bytes.open()) {
      return in.transferTo(OutputStream.nullOutputStream());
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
