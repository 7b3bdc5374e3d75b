package grundy.engine.judge;

import static grundy.problem.Verdict.AC;
import static grundy.problem.Verdict.JE;
import static grundy.problem.Verdict.RE;
import static grundy.problem.Verdict.SKIPPED;
import static grundy.problem.Verdict.TLE;
import static grundy.problem.Verdict.WA;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.io.Bytes;
import grundy.io.JudgeFaultException;
import grundy.problem.CaseData;
import grundy.problem.Limits;
import grundy.problem.LineChecker;
import grundy.problem.Problem;
import grundy.problem.TestCase;
import grundy.testing.Lab;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class CaseOrderTest {
  private static final String OBEYS_ITS_INPUT =
      """
      class Obeys {
        public static void main(String[] args) throws Exception {
          String order = new String(System.in.readAllBytes());
          if (order.startsWith("slowly")) Thread.sleep(400);
          while (order.startsWith("late") && java.lang.management.ManagementFactory
              .getThreadMXBean().getCurrentThreadCpuTime() < 1_400_000_000L) {}
          if (order.endsWith("crash")) throw new IllegalStateException();
          while (order.equals("loop")) {}
          if (order.equals("overflow")) throw new StackOverflowError();
          System.out.println(order.endsWith("pass") ? "right" : "wrong");
        }
      }
      """;

  @TempDir Path folder;

  @Test
  void theFirstFailureInCaseOrderDecidesThoughALaterOneEndsSooner() throws Exception {
    GradeResult result = grade(StopAfter.TIMEOUT, "slowly fail", "crash", "pass");

    assertThat(result.verdict()).isEqualTo(WA);
    assertThat(result.cases()).extracting(CaseResult::verdict).containsExactly(WA, RE, AC);
    assertThat(result.message())
        .isEqualTo("On case slowly fail, expected \"right\", but it printed \"wrong\".");
  }

  @Test
  void casesAfterATimeoutAreSkippedEvenIfTheyRanMeanwhile() throws Exception {
    GradeResult result = grade(StopAfter.TIMEOUT, "pass", "loop", "fail", "pass");

    assertThat(result.verdict()).isEqualTo(TLE);
    assertThat(result.cases())
        .extracting(CaseResult::verdict)
        .containsExactly(AC, TLE, SKIPPED, SKIPPED);
  }

  @ParameterizedTest
  @ValueSource(strings = {"overflow", "late crash"})
  void casesAfterASlowCrashAreSkippedToo(String crash) throws Exception {
    assertThat(grade(Limits.DEFAULT, StopAfter.TIMEOUT, crash, "pass").cases())
        .extracting(CaseResult::verdict)
        .containsExactly(RE, SKIPPED);
  }

  @Test
  void allRunsEveryCase() throws Exception {
    assertThat(grade(StopAfter.LAST_CASE, "loop", "fail", "pass").cases())
        .extracting(CaseResult::verdict)
        .containsExactly(TLE, WA, AC);
  }

  @Test
  void failingFastSkipsAfterAnyFailure() throws Exception {
    assertThat(grade(StopAfter.FAILURE, "slowly fail", "loop", "pass").cases())
        .extracting(CaseResult::verdict)
        .containsExactly(WA, SKIPPED, SKIPPED);
  }

  @Test
  void aCaseThatTheJudgeCannotLoadIsItsOwnFault() throws Exception {
    GradeResult result = grade(StopAfter.TIMEOUT, "pass", "unloadable", "fail");

    assertThat(result.verdict()).isEqualTo(JE);
    assertThat(result.cases()).extracting(CaseResult::verdict).containsExactly(AC, JE, SKIPPED);
    assertThat(result.message()).contains("says nothing about the solution", "the case is lost");
  }

  @Test
  void aFreshJvmConfirmsTheVerdictAndNoFailureThatDecidesNothing() throws Exception {
    List<CaseResult> cases = grade(Purpose.VERDICT, "pass", "fail", "fail again", "crash").cases();

    assertThat(cases).extracting(CaseResult::verdict).containsExactly(AC, WA, WA, RE);
    assertThat(cases).extracting(CaseResult::shared).containsExactly(true, false, true, true);
  }

  @Test
  void aFaultAfterTheFirstFailureIsNamedAndTheVerdictStands() throws Exception {
    GradeResult result = grade(Purpose.FEEDBACK, "fail", "unloadable", "pass");

    assertThat(result.verdict()).isEqualTo(WA);
    assertThat(result.cases()).extracting(CaseResult::verdict).containsExactly(WA, JE, AC);
    assertThat(result.message()).contains("On case fail", "on case unloadable, the case is lost");
  }

  @Test
  void aFaultOnAnyCaseSpoilsAMark() throws Exception {
    assertThat(grade(Purpose.MARK, "fail", "unloadable", "pass").verdict()).isEqualTo(JE);
  }

  /** One case at a time, with a program that may share a JVM. */
  private GradeResult grade(Purpose purpose, String... orders) throws Exception {
    String shareable =
        OBEYS_ITS_INPUT
            .replace("Thread.sleep(400)", "return")
            .replace("throw new StackOverflowError()", "return");
    Path file = Files.writeString(folder.resolve("Obeys.java"), shareable);
    GradeOptions options =
        GradeOptions.of(purpose, Limits.DEFAULT).withSeed(1).withStopAfter(StopAfter.LAST_CASE);
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      return Lab.grade(machine, problemOf(List.of(orders)), file, options);
    }
  }

  private GradeResult grade(StopAfter stop, String... orders) throws Exception {
    return grade(problemOf(List.of()).limits(), stop, orders);
  }

  private GradeResult grade(Limits limits, StopAfter stop, String... orders) throws Exception {
    Path file = Files.writeString(folder.resolve("Obeys.java"), OBEYS_ITS_INPUT);
    Problem problem = problemOf(Arrays.asList(orders));
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      return Lab.grade(machine, problem, file, Lab.options(limits, stop, false));
    }
  }

  private static Problem problemOf(List<String> orders) {
    return Lab.own("orders", "Orders", Limits.DEFAULT.withCpuMillis(700), new LineChecker())
        .withCases(
            seed ->
                orders.stream()
                    .map(order -> new TestCase(order, TestCase.SECRET, () -> load(order)))
                    .toList());
  }

  private static CaseData load(String order) {
    if (order.equals("unloadable")) {
      throw new JudgeFaultException("the case is lost");
    }
    return new CaseData(Bytes.of(order), Bytes.of("right\n"));
  }
}
