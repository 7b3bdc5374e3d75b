package grundy.engine.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.process.SandboxMode;
import grundy.engine.run.Machine;
import grundy.io.JudgeFaultException;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.FutureTask;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What goes wrong around a program is never a verdict on it. */
class MachineTroubleTest {
  private static final Problem NIM = Lab.withInput("nim-game", "1\n1\n5\n");
  private static final Path RIGHT = Lab.SUBMISSIONS.resolve("running/AC/ExitsWithZero.java");

  private static final String WAITS_THEN_ANSWERS =
      """
      import java.nio.file.*;
      class Waits {
        public static void main(String[] args) throws Exception {
          Path output = Path.of(System.getenv("OUTPUT_PATH"));
          Path sign = Files.createFile(Path.of("%s"));
          while (Files.exists(sign)) Thread.sleep(10);
          Files.writeString(output, "First");
        }
      }
      """;

  @TempDir Path temporary;
  @TempDir Path folder;

  @BeforeEach
  void needLinux() {
    Processes.needLinux();
  }

  @Test
  void aJvmThatCannotStartIsTheJudgesFault() throws InterruptedException {
    try (Machine machine = Lab.machine(SandboxMode.REQUIRED)) {
      GradeResult result = grade(machine, RIGHT, Limits.DEFAULT.withMemoryMib(Integer.MAX_VALUE));

      assertThat(result.verdict()).isEqualTo(Verdict.JE);
      assertThat(result.message()).contains("cannot start a JVM", "heap");
    }
  }

  @Test
  void aMissingTemporaryFolderIsNamed() {
    assertThatThrownBy(() -> Lab.machine(SandboxMode.AUTO, Map.of("TMPDIR", "/no/such/folder")))
        .isInstanceOf(JudgeFaultException.class)
        .hasMessageContaining("/no/such/folder")
        .hasMessageContaining("TMPDIR");
  }

  @Test
  void aTemporaryFolderThatVanishesDuringARunIsTheJudgesFault() throws Exception {
    GradeResult result =
        gradeAndMeanwhile(
            () -> {
              try (Stream<Path> made = Files.list(temporary)) {
                Files.move(made.findFirst().orElseThrow(), folder.resolve("moved"));
              }
            });

    assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.JE);
    assertThat(result.message()).contains("vanished");
  }

  @Test
  void aProgramKilledFromOutsideIsNotBlamed() throws Exception {
    GradeResult result =
        gradeAndMeanwhile(
            () ->
                ProcessHandle.current()
                    .descendants()
                    .filter(each -> Processes.commandLine(each).contains(temporary.toString()))
                    .filter(each -> each.info().command().orElse("").endsWith("/java"))
                    .forEach(ProcessHandle::destroyForcibly));

    assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.JE);
    assertThat(result.message()).contains("outside Grundy killed");
  }

  @Test
  void aBubblewrapThatCannotStartMeansAnUnconfinedRunOrARefusal() throws Exception {
    Path broken = folder.resolve("bwrap");
    Files.writeString(
        broken, "#!/bin/sh\necho 'bwrap: setting up uid map: Permission denied' >&2\nexit 1\n");
    Files.setPosixFilePermissions(broken, PosixFilePermissions.fromString("rwxr-xr-x"));
    Map<String, String> path = Map.of("PATH", folder.toString());

    try (Machine auto = Lab.machine(SandboxMode.AUTO, path);
        Machine required = Lab.machine(SandboxMode.REQUIRED, path)) {
      GradeResult result = grade(auto, RIGHT, Limits.DEFAULT);

      assertThat(result.verdict()).isEqualTo(Verdict.AC);
      assertThat(result.sandbox()).isEqualTo("none");
      assertThat(result.notes()).singleElement().asString().contains("unconfined", "uid map");
      assertThatThrownBy(() -> grade(required, RIGHT, Limits.DEFAULT))
          .isInstanceOf(UnusableInputException.class)
          .hasMessageContaining("uid map");
    }
  }

  @Test
  void withoutBubblewrapTheNoteSaysHowToGetIt() throws Exception {
    try (Machine machine = Lab.machine(SandboxMode.AUTO, Map.of("PATH", folder.toString()))) {
      assertThat(grade(machine, RIGHT, Limits.DEFAULT).notes())
          .singleElement()
          .asString()
          .contains("unconfined", "Install bubblewrap");
    }
  }

  @Test
  void theFolderOfAKilledJudgeIsRemovedByALaterOne() throws Exception {
    Process ended = new ProcessBuilder("/bin/sh", "-c", ":").start();
    ended.waitFor();
    Path abandoned = oldFolder("grundy-run-" + ended.pid() + "-1f");
    Path inUse = oldFolder("grundy-run-" + ProcessHandle.current().pid() + "-1f");

    try (Machine machine = Lab.machine(SandboxMode.OFF, Map.of("TMPDIR", temporary.toString()))) {
      machine.confinement(Limits.DEFAULT);
      Processes.await("the folder is removed", () -> !Files.exists(abandoned));
    }
    assertThat(inUse).exists();
  }

  @Slow
  @Test
  void waitingForACoreIsNotIdleness() throws Exception {
    // With eight rivals for each core, its wall time passes the wall-clock limit of 1.9 s.
    Path file =
        Files.writeString(
            folder.resolve("Spins.java"),
            """
            class Spins {
              public static void main(String[] args) {
                var clock = java.lang.management.ManagementFactory.getThreadMXBean();
                long end = System.nanoTime() + 2_500_000_000L;
                while (System.nanoTime() < end && clock.getCurrentThreadCpuTime() < 400_000_000) {}
                System.out.println("First");
              }
            }
            """);
    Lab.compile(file);
    List<Process> rivals = new ArrayList<>();
    Limits limits = Limits.DEFAULT.withCpuMillis(600);
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      machine.confinement(limits);
      while (rivals.size() < Math.min(64, 8 * Runtime.getRuntime().availableProcessors())) {
        // A session each, or the scheduler would treat them as one rival.
        rivals.add(
            new ProcessBuilder("setsid", "timeout", "30", "sh", "-c", "while :; do :; done")
                .start());
      }
      GradeResult result = grade(machine, file, limits);

      assertThat(result.verdict()).as(result.message()).isEqualTo(Verdict.AC);
    } finally {
      rivals.forEach(Process::destroy);
    }
  }

  private Path oldFolder(String name) throws IOException {
    Path made = Files.createDirectories(temporary.resolve(name).resolve("1")).getParent();
    return Files.setLastModifiedTime(made, FileTime.fromMillis(0));
  }

  private interface Mishap {
    void happen() throws IOException;
  }

  private GradeResult gradeAndMeanwhile(Mishap mishap) throws Exception {
    Path sign = folder.resolve("running");
    Path file = Files.writeString(folder.resolve("Waits.java"), WAITS_THEN_ANSWERS.formatted(sign));
    try (Machine machine = Lab.machine(SandboxMode.OFF, Map.of("TMPDIR", temporary.toString()))) {
      FutureTask<GradeResult> grading =
          new FutureTask<>(() -> grade(machine, file, Limits.DEFAULT));
      new Thread(grading).start();
      Processes.await("the program runs", () -> Files.exists(sign));
      mishap.happen();
      Files.delete(sign);
      return grading.get();
    }
  }

  private static GradeResult grade(Machine machine, Path file, Limits limits)
      throws InterruptedException {
    return Lab.grade(machine, NIM, file, Lab.options(limits, StopAfter.TIMEOUT, true));
  }
}
