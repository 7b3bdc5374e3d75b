package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class CrashShrinkingTest {
  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "IllegalStateException, On an input shrunk from case sample-01",
    "StackOverflowError, On case sample-01"
  })
  void aCrashIsShrunkUnlessItIsAnOverflowHoweverQuick(String thrown, String place)
      throws Exception {
    Path file =
        Files.writeString(
            folder.resolve("Crash.java"),
            "class Crash { public static void main(String[] args) { throw new %s(); } }"
                .formatted(thrown));
    Problem problem = Catalog.find("nim-game");
    GradeOptions options =
        GradeOptions.untilFailure(problem, Problem.DEFAULT_SEED, false, Purpose.FEEDBACK);

    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      GradeResult result = Lab.grade(machine, problem, file, options);

      assertThat(result.verdict()).isEqualTo(Verdict.RE);
      assertThat(result.message()).contains(place);
    }
  }
}
