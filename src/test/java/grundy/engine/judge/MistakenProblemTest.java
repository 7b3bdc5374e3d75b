package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class MistakenProblemTest {
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  @ParameterizedTest
  @CsvSource({
    "nim-game, forms/near/Inverted.java, Every answer is inverted",
    "nim-game, problems/nimble-game/AC/OrdinaryScanner.java, It passes the sample of Nimble Game",
    "nim-game, forms/near/InvertedOnTheSampleOnly.java, On an input shrunk from case"
  })
  void aClaimRestsOnMoreThanTheSample(String id, String file, String opening)
      throws InterruptedException {
    Problem problem = Catalog.find(id);
    GradeOptions options =
        GradeOptions.untilFailure(problem, Problem.DEFAULT_SEED, false, Purpose.FEEDBACK);

    GradeResult result = Lab.grade(MACHINE, problem, Lab.SUBMISSIONS.resolve(file), options);

    assertThat(result.verdict()).isEqualTo(Verdict.WA);
    assertThat(result.message()).startsWith(opening);
  }
}
