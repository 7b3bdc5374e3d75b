package grundy.games;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Verdict;
import grundy.engine.run.Machine;
import grundy.engine.run.SandboxMode;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.testing.Lab;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Grades the solutions under src/test/submissions/problems, each of which is filed by the verdict
 * that it must get. With {@code -Dsubmissions=all} every one is graded at the problem's own limits,
 * both in shared JVMs and in fresh ones.
 */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class SubmissionsTest {
  private static final long SHORT_LIMIT_MILLIS = 500;

  private final Machine machine = Lab.machine(SandboxMode.AUTO);

  @AfterAll
  void close() {
    machine.close();
  }

  static List<Path> submissions() {
    return Lab.samples("problems").stream()
        .filter(file -> Lab.ALL_BOTH_WAYS || !takesSeconds(file))
        .toList();
  }

  private static boolean takesSeconds(Path file) {
    return file.endsWith("OrdinaryScanner.java")
        && problemOf(file).limits().cpuMillis() > Limits.DEFAULT.cpuMillis();
  }

  private static Problem problemOf(Path file) {
    return Catalog.find(file.getName(file.getNameCount() - 3).toString());
  }

  @ParameterizedTest
  @MethodSource("submissions")
  void getsItsFoldersVerdictInSharedJvmsAndInFreshOnes(Path file) throws InterruptedException {
    Problem problem = problemOf(file);
    Verdict expected = Lab.filedUnder(file);
    Limits limits =
        expected == Verdict.TLE && !Lab.ALL_BOTH_WAYS
            ? problem.limits().withCpuMillis(SHORT_LIMIT_MILLIS)
            : problem.limits();

    GradeResult shared =
        Lab.grade(machine, problem, file, Lab.options(limits, StopAfter.FAILURE, false));
    assertThat(shared.verdict()).as("%s: %s", file, shared.message()).isEqualTo(expected);

    if (Lab.ALL_BOTH_WAYS || problem.id().equals("game-of-stones")) {
      GradeResult fresh =
          Lab.grade(machine, problem, file, Lab.options(limits, StopAfter.FAILURE, true));
      assertThat(fresh.verdict()).as("%s: %s", file, fresh.message()).isEqualTo(expected);
      if (expected != Verdict.TLE) {
        assertThat(firstFailure(fresh)).isEqualTo(firstFailure(shared));
      }
    }
  }

  private static Optional<String> firstFailure(GradeResult result) {
    return result.cases().stream().filter(CaseResult::failed).map(CaseResult::name).findFirst();
  }
}
