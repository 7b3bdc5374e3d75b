package grundy.engine.run;

import grundy.engine.run.child.Protocol;
import grundy.engine.run.child.Protocol.TestStatus;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.problem.Limits;
import grundy.problem.TestSuite;
import grundy.problem.TestSuite.Test;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Runs a teacher's tests on one program. They share a JVM until one of them ends it, passes a limit
 * or leaves a thread running. It belongs to one thread at a time.
 */
public final class TestRunner implements AutoCloseable {
  private final Machine machine;
  private final TestSuite suite;
  private final Limits limits;
  private final boolean quick;
  private @Nullable ChildJvm jvm;

  /** A {@code quick} JVM starts sooner and runs slower, so it gives up on a test that is long. */
  public TestRunner(Machine machine, TestSuite suite, Limits limits, boolean quick) {
    this.machine = machine;
    this.suite = suite;
    this.limits = limits;
    this.quick = quick;
  }

  /** Has a JVM load JUnit, and returns before it is done. */
  public void prepare() throws InterruptedException {
    if (jvm == null) {
      List<String> opening =
          new ArrayList<>(List.of(Protocol.OPEN_TESTS, "" + RunLimits.testStackMib(limits)));
      opening.add(
          suite.tests().stream()
              .map(test -> test.vintage() ? Protocol.VINTAGE : Protocol.JUPITER)
              .distinct()
              .collect(Collectors.joining(" ")));
      try {
        opening.addAll(machine.libraries().namesInChild(suite.libraries()));
      } catch (IOException e) {
        throw cannotRun(e);
      }
      jvm = machine.take(limits, SharingPolicy.firstKind(quick));
      jvm.tell(opening);
    }
  }

  /**
   * The facts of each test of a set, or nothing if a quick JVM cannot tell. After a test that takes
   * its JVM with it, the others run again without it, so that they meet the state that they build.
   */
  public Optional<List<TestFacts>> run(Executable program, List<Test> set)
      throws InterruptedException {
    Map<Test, TestFacts> found = new HashMap<>();
    List<Test> tests = new ArrayList<>(set);
    while (found.size() < set.size()) {
      TestReport report = new TestReport();
      RunFacts whole = runOnce(program, tests, report);
      boolean oneAtFault = report.running >= 0 && report.running < tests.size();
      for (int at = 0; at < tests.size(); at++) {
        Optional<TestFacts> facts = report.factsOf(at, whole);
        if (facts.isPresent() || !oneAtFault || at == report.running) {
          found.putIfAbsent(tests.get(at), facts.orElse(new TestFacts(null, "", "", "", whole)));
        }
      }
      if (oneAtFault) {
        tests.remove(report.running);
      }
      if (found.values().stream().anyMatch(facts -> facts.status() != TestStatus.PASSED)) {
        program.unlessStopped(whole);
      }
      if (quick && found.values().stream().anyMatch(SharingPolicy::isInDoubt)) {
        return Optional.empty();
      }
    }
    return Optional.of(set.stream().map(found::get).toList());
  }

  private RunFacts runOnce(Executable program, List<Test> tests, TestReport report)
      throws InterruptedException {
    StringBuilder listed = new StringBuilder();
    tests.forEach(
        test -> listed.append(String.join(" ", test.classes()) + " " + test.method() + "\n"));
    try {
      prepare();
      return Objects.requireNonNull(jvm)
          .runTests(
              ((JavaExecutable) program).freshForm(limits),
              Bytes.of(listed.toString()),
              suite.files(),
              quick ? SharingPolicy.ofQuickTests(limits) : limits,
              report);
    } catch (IOException | UncheckedIOException e) {
      throw cannotRun(e);
    } finally {
      if (!report.leftNoThread) {
        close();
      }
      machine.checkOpen();
    }
  }

  private static JudgeFaultException cannotRun(Exception e) {
    return new JudgeFaultException("cannot run the tests: " + Reasons.of(e), e);
  }

  /** Ends the JVM. A later run starts another. */
  @Override
  public void close() {
    KeptJvm.discard(jvm);
    jvm = null;
  }
}
