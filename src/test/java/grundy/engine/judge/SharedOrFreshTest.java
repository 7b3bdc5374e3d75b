package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.GradeOptions.Purpose;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.KeptJvm;
import grundy.engine.run.Machine;
import grundy.games.Catalog;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/**
 * Programs written to break the sharing of a JVM, and others in ordinary styles, get the same
 * verdicts with it and without.
 */
class SharedOrFreshTest {
  private static final int CASES = 3;
  private static final Problem NIM = firstCases(Catalog.find("nim-game"));
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);

  /** Each program gets the JVM that the one before it left, as within a hand-in. */
  private static final KeptJvm KEPT = new KeptJvm();

  /** A failure in a shared JVM is run again, so a leak would show only as a case not shared. */
  private static final Set<String> PASS_IN_ONE_JVM =
      Set.of(
          "AnswersAfterMainReturns.java",
          "AppendsToOutputPath.java",
          "CatchesEverythingOnItsOwnThread.java",
          "ClosesItsStreams.java",
          "CountsRunsInAStatic.java",
          "ExitsAfterAnswering.java",
          "FileDescriptorIO.java",
          "LooksForInputFile.java",
          "RedirectsWithFallback.java",
          "TimesItself.java",
          "ReadsToTheEnd.java",
          "WalksASetOfRecords.java");

  private static Problem firstCases(Problem problem) {
    return problem.withCases(seed -> problem.cases(seed).subList(0, CASES));
  }

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  static List<Path> programs() {
    return Stream.of("sharing", "styles").flatMap(set -> Lab.samples(set).stream()).toList();
  }

  @Test
  void staticsStartAfreshInASharedJvm() throws InterruptedException {
    everyCaseGetsTheVerdictOfTheProgramsFolderBothWays(
        Lab.SUBMISSIONS.resolve("sharing/AC/CountsRunsInAStatic.java"));
  }

  @Slow
  @ParameterizedTest
  @MethodSource("programs")
  void everyCaseGetsTheVerdictOfTheProgramsFolderBothWays(Path file) throws InterruptedException {
    Verdict expected = Lab.filedUnder(file);

    GradeResult fresh = grade(file, true);
    GradeResult shared = grade(file, false);

    for (GradeResult result : List.of(fresh, shared)) {
      assertThat(result.cases())
          .as("%s: %s", file, result.message())
          .extracting(CaseResult::verdict)
          .hasSize(CASES)
          .containsOnly(expected);
    }
    assertThat(shared.message()).isEqualTo(fresh.message());
    assertThat(fresh.cases()).noneMatch(CaseResult::shared);
    if (PASS_IN_ONE_JVM.contains(file.getFileName().toString())) {
      assertThat(shared.cases()).as("%s", file).allMatch(CaseResult::shared);
    }
  }

  @Slow
  @Test
  void theOrderOfASetOfEnumsIsTheSameBothWays() throws InterruptedException {
    Path file = Lab.SUBMISSIONS.resolve("sharing/WA/PrintsASetOfEnums.java");
    assertThat(printed(grade(file, false))).isEqualTo(printed(grade(file, true))).hasSize(CASES);
  }

  private static List<List<String>> printed(GradeResult result) {
    return result.cases().stream().map(each -> each.transcript().actual()).toList();
  }

  /** One job, so that every case follows another in the same JVM. */
  private static GradeResult grade(Path file, boolean fresh) throws InterruptedException {
    Limits limits = Limits.DEFAULT.withCpuMillis(20_000);
    GradeOptions options = GradeOptions.of(Purpose.VERDICT, limits).withFresh(fresh);
    return Lab.engine(MACHINE, NIM)
        .grade(Job.of(NIM, Lab.read(file), options, ""), KEPT, event -> {});
  }
}
