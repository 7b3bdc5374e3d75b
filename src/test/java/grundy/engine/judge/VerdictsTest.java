package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.SourceMessage;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.MethodSource;

/** Every verdict, each from a real program that is filed under it. */
class VerdictsTest {
  private static final Problem NIM = Lab.withInput("nim-game", "2\n2\n1 1\n3\n1 2 4\n");
  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  static List<Path> programs() {
    return Lab.samples("running");
  }

  @ParameterizedTest
  @MethodSource("programs")
  void aProgramGetsTheVerdictOfItsFolder(Path file) throws InterruptedException {
    GradeResult result = grade(MACHINE, file);

    assertThat(result.verdict()).as(result.message()).isEqualTo(Lab.filedUnder(file));
  }

  @Slow
  @ParameterizedTest
  @MethodSource("programs")
  void itGetsTheSameWhereItMayShareAJvm(Path file) throws InterruptedException {
    GradeResult result = grade(MACHINE, file, /* fresh= */ false);

    assertThat(result.verdict()).as(result.message()).isEqualTo(Lab.filedUnder(file));
  }

  static Stream<Path> oneOfEachKind() {
    return Stream.of(
            "AC/DebugBesideOutputPath",
            "AC/FileDescriptorStreams",
            "WA/NeverReadsItsInput",
            "RE/ExitsWithThree",
            "TLE/IgnoresSigterm",
            "TLE/Sleeps",
            "MLE/CaughtHeapBomb",
            "OLE/EndlessOutput")
        .map(VerdictsTest::sample);
  }

  @Slow
  @ParameterizedTest
  @MethodSource("oneOfEachKind")
  void limitsHoldWithoutASandboxAndNothingIsLeft(Path file, @TempDir Path temporary)
      throws Exception {
    Processes.needLinux();
    try (Machine machine = Lab.machine(SandboxMode.OFF, Map.of("TMPDIR", temporary.toString()))) {
      GradeResult result = grade(machine, file);

      assertThat(result.verdict()).as(result.message()).isEqualTo(Lab.filedUnder(file));
      assertThat(result.sandbox()).isEqualTo("none");
      assertThat(result.notes()).isEmpty();
      assertThat(result.peakMemoryKib()).isGreaterThan(10_000);
    }
    assertThat(temporary).isEmptyDirectory();
    assertThat(Processes.mentioning(temporary.toString())).isEmpty();
  }

  @Slow
  @ParameterizedTest
  @MethodSource("oneOfEachKind")
  void theFallbackForOtherSystemsGradesAndSaysWhatItCannotMeasure(
      Path file, @TempDir Path temporary) throws Exception {
    Map<String, String> variables =
        Map.of("GRUNDY_PLATFORM", "portable", "TMPDIR", temporary.toString());
    try (Machine machine = Lab.machine(SandboxMode.AUTO, variables)) {
      GradeResult result = grade(machine, file);

      assertThat(result.verdict()).as(result.message()).isEqualTo(Lab.filedUnder(file));
      assertThat(result.peakMemoryKib()).isZero();
      assertThat(String.join(" ", result.notes())).contains("unconfined", "memory is not measured");
    }
    assertThat(temporary).isEmptyDirectory();
  }

  @ParameterizedTest
  @CsvSource({
    "RE/ThrowsInsideTheJdk, java.lang.NumberFormatException, parseInt",
    "RE/ThrowsInSecondThread, java.lang.NullPointerException: no pile, requireNonNull",
    "RE/ThrowsInStaticInitializer, java.lang.NegativeArraySizeException, new int[-1]",
  })
  void aCrashNamesTheExceptionAndTheUsersLine(String name, String exception, String code)
      throws Exception {
    GradeResult result = grade(MACHINE, sample(name));

    SourceMessage place = result.errors().get(0);
    assertThat(Files.readAllLines(sample(name)).get(place.line() - 1)).contains(code);
    assertThat(result.message())
        .contains(exception, sample(name).getFileName() + ":" + place.line());
    assertThat(result.cases().get(0).transcript().standardError())
        .contains(exception)
        .doesNotContain("grundy.engine.run", "reflect");
  }

  @Test
  void onlyTheStartOfStandardErrorIsKept() throws InterruptedException {
    GradeResult result = grade(MACHINE, sample("AC/MegabytesOnStandardError"));

    assertThat(result.cases().get(0).transcript().standardError()).hasSize(64 << 10);
  }

  @Test
  void aProgramThatNeverReadsIsNotHeldUpByALargeInput() throws InterruptedException {
    String game = "100\n" + "100 ".repeat(99) + "100\n";
    Problem large = Lab.withInput("nimble-game", "10000\n" + game.repeat(10_000));

    GradeResult result =
        Lab.grade(
            MACHINE,
            large,
            sample("WA/NeverReadsItsInput"),
            Lab.options(Limits.DEFAULT, StopAfter.TIMEOUT, true));

    assertThat(result.verdict()).isEqualTo(Verdict.WA);
    assertThat(result.message()).contains("never read");
  }

  private static GradeResult grade(Machine machine, Path file) throws InterruptedException {
    return grade(machine, file, /* fresh= */ true);
  }

  /** A short time limit where it is meant to be passed, and a long one where it is not. */
  private static GradeResult grade(Machine machine, Path file, boolean fresh)
      throws InterruptedException {
    Limits limits =
        Limits.DEFAULT
            .withMemoryMib(128)
            .withCpuMillis(Lab.filedUnder(file) == Verdict.TLE ? 300 : 20_000);
    return Lab.grade(machine, NIM, file, Lab.options(limits, StopAfter.TIMEOUT, fresh));
  }

  private static Path sample(String name) {
    return Lab.SUBMISSIONS.resolve("running/" + name + ".java");
  }
}
