package grundy.engine.judge;

import grundy.engine.compile.Compilation;
import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.Unbuilt;
import grundy.engine.run.RunFacts;
import grundy.engine.run.TestFacts;
import grundy.engine.run.child.Protocol.TestStatus;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Limits;
import grundy.problem.Ruling;
import grundy.problem.TestCase;
import grundy.problem.TestSuite.Test;
import grundy.problem.Verdict;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads the facts of a JUnit test as a verdict, with its words and its transcript. */
final class TestVerdicts {
  private static final int LONGEST_REASON = 300;
  private static final int MAX_LINES = 200;

  /** A case's result, and the line of the submission that it points to. */
  record Judged(CaseResult result, @Nullable SourceMessage place) {}

  private final Classifier classifier;
  private final Set<String> ownFiles;
  private final List<Unbuilt> unbuilt;

  TestVerdicts(Compilation.Compiled compiled, List<Unbuilt> unbuilt, Limits limits) {
    this.classifier = new Classifier(compiled.fileByClass(), limits);
    this.ownFiles = new HashSet<>(compiled.sources().stream().map(SourceFile::name).toList());
    this.unbuilt = unbuilt;
  }

  Judged judge(TestCase testCase, Test test, TestFacts facts) {
    Optional<Unbuilt> broken = broken(test, facts);
    Outcome outcome =
        broken.map(each -> notBuilt(each, facts.run())).orElseGet(() -> outcome(test, facts));
    if (outcome.verdict() == Verdict.AC) {
      return new Judged(CaseResult.of(testCase, outcome, null), null);
    } else if (facts.run().machineTrouble() != null) {
      throw new JudgeFaultException(facts.run().machineTrouble());
    }
    boolean compared = broken.isEmpty() && !(facts.expected() + facts.actual()).isEmpty();
    Transcript transcript =
        new Transcript(
            Words.abridge(test.source(), Failure.PRINTED_CHARACTERS),
            1,
            compared ? lines(facts.expected()) : List.of(),
            compared ? lines(facts.actual()) : List.of(),
            false,
            facts.status() == null ? "" : facts.run().standardError());
    return new Judged(CaseResult.of(testCase, outcome, transcript), outcome.thrownAt());
  }

  private static List<String> lines(String value) {
    return Stream.of(value.split("\n", -1)).limit(MAX_LINES).toList();
  }

  /** What the test needs and did not compile, if that is why it failed. */
  private Optional<Unbuilt> broken(Test test, TestFacts facts) {
    if (facts.status() == TestStatus.UNBUILT && facts.expected().matches("\\d{1,9}")) {
      return unbuilt.stream().skip(Integer.parseInt(facts.expected())).findFirst();
    }
    RunFacts.Crash thrown = facts.run().crash();
    // JUnit itself complains when a source of arguments is gone, or all tests of a class are.
    boolean refused =
        facts.status() == TestStatus.THREW
            && thrown != null
            && thrown.type().startsWith("org.junit.");
    return unbuilt.stream()
        .filter(each -> each.removed() && (facts.status() == TestStatus.ABSENT || refused))
        .max(
            Comparator.comparing((Unbuilt each) -> each.file().equals(test.file()))
                .thenComparing(each -> each.member().equals(test.method())));
  }

  private Outcome notBuilt(Unbuilt broken, RunFacts run) {
    SourceMessage place = ownFiles.contains(broken.error().file()) ? broken.error() : null;
    return Outcome.failed(Verdict.CE, broken.words(), run, place);
  }

  private Outcome outcome(Test test, TestFacts facts) {
    RunFacts run = facts.run();
    TestStatus status = facts.status();
    if (status == null) {
      return unreported(run);
    }
    RunFacts.Crash thrown = run.crash();
    String said =
        thrown == null
            ? ""
            : Words.abridge(thrown.message().strip().replaceAll("\\s+", " "), LONGEST_REASON);
    SourceMessage place = thrown == null ? null : classifier.locate(thrown.frames(), said);
    Outcome outcome =
        switch (status) {
          case PASSED -> Outcome.of(Ruling.ACCEPTED, run);
          case FAILED ->
              Outcome.failed(Verdict.WA, said.isEmpty() ? "an assertion failed" : said, run, place);
          case TIMED_OUT -> Outcome.failed(Verdict.TLE, said, run, place);
          case ABORTED ->
              Outcome.failed(
                  Verdict.WA,
                  "it earns nothing, since it was not run to its end: " + said,
                  run,
                  null);
          case THREW, ABSENT, UNBUILT ->
              classifier
                  .classify(run)
                  .orElseGet(() -> Outcome.failed(Verdict.RE, "JUnit ran none of it", run, null));
        };
    String invocation = Words.abridge(facts.invocation().strip(), LONGEST_REASON);
    boolean telling =
        !test.name().endsWith(invocation) && !invocation.startsWith(test.method() + "(");
    return telling ? outcome.reworded(reason -> "in " + invocation + ", " + reason) : outcome;
  }

  /** Its JVM ended, or was ended, before the test did. */
  private Outcome unreported(RunFacts run) {
    RunFacts.Stack stack = run.stack();
    if (run.breaches().isEmpty() && stack != null && stack.call().endsWith(".exit")) {
      String what = "called " + stack.call() + "(" + run.exitStatus() + "), which ends the test";
      SourceMessage place = classifier.locate(stack.frames(), what);
      return Outcome.failed(Verdict.RE, Classifier.where(place) + " " + what, run, place);
    }
    return classifier
        .classify(run)
        .orElseGet(
            () -> Outcome.failed(Verdict.RE, "its JVM ended before the test did", run, null));
  }
}
