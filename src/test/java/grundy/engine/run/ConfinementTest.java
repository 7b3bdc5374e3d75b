package grundy.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.process.SandboxMode;
import grundy.engine.rewrite.Program;
import grundy.engine.run.RunFacts.Breach;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.testing.Lab;
import grundy.testing.Launch;
import grundy.testing.Needs;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Each promise of the sandbox, beside the same program without it. */
@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ConfinementTest {
  private static final Limits SMALL = Limits.DEFAULT.withMemoryMib(32).withCpuMillis(20_000);

  private Machine confined;
  private Machine unconfined;

  @BeforeAll
  void openMachines() throws InterruptedException {
    confined = Lab.confinedMachine();
    unconfined = Lab.machine(SandboxMode.OFF);
  }

  @AfterAll
  void closeMachines() {
    if (confined != null) {
      confined.close();
      unconfined.close();
    }
  }

  @Test
  void itSeesNoFileOfTheHost(@TempDir Path folder) throws Exception {
    // Open to all, so that only the sandbox stands in the way.
    Files.setPosixFilePermissions(folder, PosixFilePermissions.fromString("rwxrwxrwx"));
    Path canary = Files.writeString(folder.resolve("canary"), "secret");

    onlyUnconfined(
        "read " + canary,
        "list " + Path.of("testcases").toAbsolutePath(),
        "write " + folder.resolve("new"));
  }

  @Test
  void rareSystemCallsFailAndACompilerSeesOnlyWhatItIsShown(@TempDir Path folder) throws Exception {
    Path setarch = Needs.program("setarch");
    Path shown = Files.writeString(folder.resolve("shown"), "");
    Path secret = Files.writeString(folder.resolve("secret"), "");
    Path gone = folder.resolve("gone");
    List<String> command = new ArrayList<>(confined.showingOnly(List.of(setarch, shown, gone)));
    command.addAll(
        List.of(
            "/bin/sh",
            "-c",
            "for f; do [ -e $f ] && echo $f; done; $0 -R /bin/sh -c : 2>&1",
            setarch.toString(),
            shown.toString(),
            secret.toString()));
    assertThat(Launch.of(folder, command.toArray()).with("LC_ALL", "C").run().out())
        .contains("shown", "Function not implemented")
        .doesNotContain("secret");
  }

  @Test
  void itHasNoNetworkNotEvenTheHostsLoopback() throws Exception {
    try (ServerSocket listener = new ServerSocket(0, 2, InetAddress.getLoopbackAddress())) {
      onlyUnconfined("connect " + listener.getLocalPort());
    }
  }

  @Test
  void itCannotSeeOrSignalAnotherProcess() throws Exception {
    Process bystander = new ProcessBuilder("sleep", "60").start();
    try {
      String[] attempts = {
        "read /proc/" + bystander.pid() + "/cmdline", "signal " + bystander.pid()
      };

      assertThat(attempt(confined, attempts)).allMatch(line -> line.endsWith(" no"));
      assertThat(bystander.isAlive()).isTrue();
      assertThat(attempt(unconfined, attempts)).allMatch(line -> line.endsWith(" yes"));
      assertThat(bystander.waitFor(30, TimeUnit.SECONDS)).isTrue();
    } finally {
      bystander.destroyForcibly();
    }
  }

  @Test
  void itsScratchFolderIsEmptyWritableAndBounded() throws Exception {
    assertThat(attempt(confined, "list .", "fill 8", "list ."))
        .containsExactly("list . no", "fill 8 yes", "list . yes");
    onlyUnconfined("fill " + (RunLimits.SCRATCH_MIB + 8));
  }

  @Test
  void itCanWriteNowhereElse() throws Exception {
    assertThat(
            attempt(
                confined,
                "write /x",
                "write /dev/x",
                "write /dev/shm/x",
                "write /grundy/run/x",
                "write /grundy/run/input",
                "write /grundy/child/x"))
        .allMatch(line -> line.endsWith(" no"));
  }

  @Test
  void itsClassPathHoldsNoAnswers() throws Exception {
    assertThat(
            attempt(
                unconfined,
                "load NimGame.class",
                "load testcases",
                "load grundy/engine/run/child/Child.class"))
        .containsExactly(
            "load NimGame.class no",
            "load testcases no",
            "load grundy/engine/run/child/Child.class yes");
  }

  @Test
  void itsEnvironmentIsSmallAndFixed() throws Exception {
    for (Machine machine : List.of(confined, unconfined)) {
      assertThat(run(machine, "Environment", "", SMALL).output().text())
          .isEqualTo("[LC_ALL, ONLINE_JUDGE, OUTPUT_PATH, PWD]\nen_US UTF-8 é\n");
    }
  }

  @Slow
  @Test
  void threadsAreBoundedInEitherMode() throws Exception {
    assertThat(ranOutOfTasks(run(confined, "Threads", "", SMALL))).isTrue();
    assertThat(run(unconfined, "Threads", "", SMALL).breaches()).containsExactly(Breach.THREADS);
  }

  @Slow
  @Test
  void processesAreBounded() throws Exception {
    RunFacts facts = run(confined, "Processes", "", SMALL);

    if (!ranOutOfTasks(facts)) {
      assertThat(Integer.parseInt(facts.output().text().strip())).isBetween(1, RunLimits.TASKS);
    }
  }

  @Test
  void aFileIsBoundedInSize() throws Exception {
    assertThat(run(confined, "BigFile", "", SMALL).crash().message()).contains("File too large");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"HungryChild", "DeepStack", "MappedFile"})
  void memoryOutsideTheHeapCounts(String program) throws Exception {
    assertThat(run(confined, program, "", SMALL).breaches()).containsExactly(Breach.PROCESS_MEMORY);
    assertThat(run(unconfined, program, "", SMALL).breaches())
        .containsExactly(Breach.PROCESS_MEMORY);
  }

  @Slow
  @Test
  void theTimeOfItsChildrenCounts() throws Exception {
    for (Machine machine : List.of(confined, unconfined)) {
      assertThat(run(machine, "BusyChild", "", SMALL.withCpuMillis(500)).breaches())
          .containsExactly(Breach.CPU);
    }
  }

  @Test
  void aKilledProgramsStandardErrorHoldsOnlyItsOwnWords() throws Exception {
    Program loops =
        Lab.compile(
                "class Solution { public static void main(String[] args) {"
                    + " System.err.print(\"mine\"); System.err.flush(); while (true) {} } }")
            .program();
    for (Machine machine : List.of(confined, unconfined)) {
      try (Runner runner =
          JavaExecutable.submission(machine, loops, Map.of())
              .open(SMALL.withCpuMillis(300), false)) {
        RunFacts facts = runner.run(Bytes.of(""), CaseSetup.NONE);
        assertThat(facts.breaches()).containsExactly(Breach.CPU);
        assertThat(facts.standardError()).isEqualTo("mine");
      }
    }
  }

  @Test
  void itsOrphansDieWithTheCase() throws Exception {
    for (Machine machine : List.of(confined, unconfined)) {
      String word = UUID.randomUUID().toString();

      assertThat(run(machine, "LeavesAChild", word, SMALL).clean()).isTrue();
      assertThat(Processes.mentioning(word)).isEmpty();
    }
  }

  private static boolean ranOutOfTasks(RunFacts facts) {
    return facts.breaches().contains(Breach.THREADS)
        || (facts.crash() != null && facts.crash().outOfMemory());
  }

  private void onlyUnconfined(String... attempts) throws InterruptedException {
    assertThat(attempt(confined, attempts)).allMatch(line -> line.endsWith(" no"));
    assertThat(attempt(unconfined, attempts)).allMatch(line -> line.endsWith(" yes"));
  }

  private static List<String> attempt(Machine machine, String... attempts)
      throws InterruptedException {
    RunFacts facts = run(machine, "Reach", String.join("\n", attempts), SMALL);
    List<String> lines = facts.output().text().lines().toList();
    assertThat(lines).as(facts.standardError()).hasSameSizeAs(attempts);
    return lines;
  }

  /** The facts, with an output that outlasts the runner. */
  private static RunFacts run(Machine machine, String name, String input, Limits limits)
      throws InterruptedException {
    Program program = Lab.compile(Lab.SUBMISSIONS.resolve("confined/" + name + ".java")).program();
    try (Runner runner =
        JavaExecutable.submission(machine, program, Map.of()).open(limits, false)) {
      RunFacts facts = runner.run(Bytes.of(input), CaseSetup.NONE);
      return new RunFacts(
          facts.cpuMillis(),
          facts.wallMillis(),
          facts.memoryKib(),
          facts.shared(),
          facts.breaches(),
          facts.exitStatus(),
          facts.crash(),
          null,
          facts.inputUntouched(),
          Bytes.of(facts.output().text()),
          Bytes.of(facts.ignoredOutput().text()),
          facts.standardError(),
          facts.machineTrouble());
    }
  }
}
