package grundy.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.process.SandboxMode;
import grundy.engine.rewrite.Program;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.testing.Lab;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest {
  private static final Limits ROOMY = Limits.DEFAULT.withCpuMillis(20_000);

  private static final Machine MACHINE = Lab.machine(SandboxMode.AUTO);

  @AfterAll
  static void closeMachine() {
    MACHINE.close();
  }

  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "shares.txt", delimiterString = " :: ", quoteCharacter = '`')
  void ordinaryCodeShares(String name, String body) throws Exception {
    assertThat(runShared(body)).as(name).get().matches(RunFacts::clean);
  }

  @Slow
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "ends-sharing.txt", delimiterString = " :: ", quoteCharacter = '`')
  void codeThatCouldTellOrLeaveSomethingBehindDoesNot(String name, String body) throws Exception {
    assertThat(runShared(body)).as(name).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.print(Deep.down(n));",
        "try { System.out.print(Deep.down(n)); } catch (StackOverflowError e) {}",
        "done: try { System.out.print(Deep.down(n)); } finally { break done; }",
        "new Thread(null, () -> { try { System.out.print(Deep.down(n)); } catch (Throwable e) {} }, \"\", 128 << 20).start();",
      })
  void aRecursionThatComesNearTheEndOfItsStackRunsFresh(String call) throws InterruptedException {
    Program deep =
        program(
            "class Deep { static int down(int n) { return n == 0 ? 0 : down(n - 1) + 1; } }"
                + " int n = new Scanner(System.in).nextInt(); "
                + call);
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, deep).open(ROOMY, true)) {
      for (String depth : List.of("5000", "1200000")) {
        RunFacts facts = runner.run(Bytes.of(depth), CaseSetup.NONE);
        assertThat(facts.output().text()).as(facts.standardError()).isEqualTo(depth);
        assertThat(facts.shared()).isEqualTo(depth.equals("5000"));
      }
    }
  }

  @Test
  void identityHashesAreTheSameWithSharingOnAndOff() throws InterruptedException {
    Program prints = program("System.out.print(new Object());");
    Set<String> printed = new HashSet<>();
    try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
      for (boolean share : List.of(true, false)) {
        try (Runner runner = on(machine, prints).open(Limits.DEFAULT, share)) {
          printed.add(runner.run(Bytes.of(""), CaseSetup.NONE).output().text());
          printed.add(runner.run(Bytes.of("other"), CaseSetup.NONE).output().text());
        }
      }
    }
    assertThat(printed).singleElement().asString().startsWith("java.lang.Object@");
  }

  @Test
  void onlyASharedFailureThatDecidesIsRepeated() throws InterruptedException {
    Program divides = program("System.out.print(1 / (System.in.read() - '0'));");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, divides).open(ROOMY, true)) {
      RunFacts clean = runner.run(Bytes.of("1"), CaseSetup.NONE);
      assertThat(SharingPolicy.mustRepeat(clean, true)).isTrue();
      assertThat(SharingPolicy.mustRepeat(clean, false)).isFalse();
      assertThat(SharingPolicy.mustRepeat(runner.run(Bytes.of("0"), CaseSetup.NONE), false))
          .isFalse();
      assertThat(SharingPolicy.mustRepeat(runner.runFresh(Bytes.of("1"), CaseSetup.NONE), true))
          .isFalse();
      runner.policy().recordDisagreement(clean);
      assertThat(runner.run(Bytes.of("1"), CaseSetup.NONE).shared()).isFalse();
    }
  }

  @Test
  void anUncaughtExceptionCostsNoJvmAndDoesNotShowInTheNextRun() throws InterruptedException {
    Program divides =
        program("System.out.print(1); System.out.print(1 / (System.in.read() - '0'));");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, divides).open(ROOMY, true)) {
      assertThat(runner.run(Bytes.of("0"), CaseSetup.NONE).standardError())
          .contains("ArithmeticException");
      RunFacts next = runner.run(Bytes.of("1"), CaseSetup.NONE);
      assertThat(next.shared() && next.clean()).isTrue();
      assertThat(next.output().text()).isEqualTo("11");
      assertThat(next.standardError()).isEmpty();

      assertThat(runner.runFresh(Bytes.of("0"), CaseSetup.NONE).crash()).isNotNull();
      assertThat(runner.run(Bytes.of("0"), CaseSetup.NONE).shared()).isTrue();
    }
  }

  @Test
  void aRunThatComesNearTheTimeLimitIsRepeatedFresh() throws InterruptedException {
    // It waits without using the CPU, so that no machine is too slow for the fresh run.
    Program waits = program("if (System.in.read() == 'w') synchronized (args) { args.wait(900); }");
    List<Boolean> shared = new ArrayList<>();
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, waits).open(Limits.DEFAULT.withCpuMillis(2_000), true)) {
      for (String input : List.of("go", "go", "wait", "go")) {
        RunFacts facts = runner.run(Bytes.of(input), CaseSetup.NONE);
        assertThat(facts.clean()).isTrue();
        shared.add(facts.shared());
      }
    }
    assertThat(shared).containsExactly(true, true, false, true);
  }

  @Slow
  @Test
  void aRunTooLongForAQuickJvmIsRepeatedFreshAndTheNextSharesAFullOne()
      throws InterruptedException {
    Processes.needLinux();
    // Each step waits for the one before, so no machine or compiler does them in 250 ms.
    Program works =
        program(
            "long x = 1; for (int i = 0; i < 400_000_000; i++) x = x * x + i;"
                + " System.out.println(x);");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, works).open(Limits.DEFAULT.withCpuMillis(60_000), true)) {
      assertThat(runner.run(Bytes.of(""), CaseSetup.NONE).shared()).isFalse();
      assertThat(runner.run(Bytes.of(""), CaseSetup.NONE).shared()).isTrue();
    }
  }

  @Test
  void aRunThatComesNearTheMemoryLimitIsRepeatedFresh() throws InterruptedException {
    Processes.needLinux();
    Program big = program("Arrays.fill(new byte[80 << 20], (byte) 1);");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, big).open(Limits.DEFAULT.withMemoryMib(128), true)) {
      RunFacts facts = runner.run(Bytes.of(""), CaseSetup.NONE);

      assertThat(facts.clean()).isTrue();
      assertThat(facts.shared()).isFalse();
    }
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
    true  | 1   | System.out.print(1); try { System.exit(0); } catch (Throwable e) { System.out.print(2); } finally { System.out.print(3); }
    true  | 1   | System.out.print(1); System.out.write(50); try (PrintWriter out = new PrintWriter(System.out)) { out.print(2); System.exit(0); }
    true  | I   | System.out.print(new Scanner("").locale() != Locale.UK ? "I" : "J"); Locale.setDefault(Locale.UK);
    true  | 1   | if (System.getProperty("ONLINE_JUDGE") == null) { System.setIn(new FileInputStream("in")); System.nanoTime(); } System.out.print(1);
    false | 1   | try { System.setProperty("a", ""); System.out.print(1); } catch (Throwable e) { System.out.print(2); }
    true  | 1   | System.out.print(1); System.exit(3);
    true  | 1   | try (Writer out = new FileWriter(FileDescriptor.out)) { out.write("1"); } System.out.print(2);
    true  | 1   | System.out.print(1); System.setOut(new PrintStream(new BufferedOutputStream(System.out))); System.out.print(2);
    true  | -1  | new FileInputStream(FileDescriptor.in).close(); try { System.in.read(); } catch (IOException e) { System.out.print(-1); }
    false | 1   | long start = System.nanoTime(); System.out.print(System.nanoTime() - start < 0 ? 2 : 1);
    false | 1   | System.out.print(1); PrintWriter out = new PrintWriter(System.out); out.print(2); Stream.of(1).flatMap(i -> Stream.of(i).onClose(out::flush)).forEach(i -> System.exit(0));
    false | 1   | Thread t = new Thread(() -> { System.out.print(1); System.exit(0); }); t.start(); t.join(); System.out.print(2);
    false | 1   | new Thread(() -> { while (true) {} }).start(); System.out.print(1); System.exit(0);
    false | main | System.out.print(Thread.currentThread().getName()); Thread.currentThread().setName("other");
    false | false | class Own extends Thread {} System.out.print(Own.interrupted()); Own.currentThread().interrupt();
    """)
  void aTemplatesCallsAreSharedOnlyWhereThatChangesNothing(
      boolean shared, String output, String body) throws InterruptedException {
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = on(machine, program(body)).open(ROOMY, true)) {
      for (int run = 0; run < 2; run++) {
        RunFacts facts = runner.run(Bytes.of(""), CaseSetup.NONE);
        assertThat(facts.output().text()).isEqualTo(output);
        assertThat(facts.standardError()).isEmpty();
        assertThat(facts.shared()).isEqualTo(shared);
      }
    }
  }

  @Test
  void aRehearsalEndsWellAndItsJvmThenRunsAProgram() throws Exception {
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        ChildJvm jvm = machine.take(Limits.DEFAULT, JvmKind.SHARED_QUICK)) {
      jvm.rehearse();
      Program echo = program("System.out.print(new Scanner(System.in).next());");
      assertThat(
              jvm.runShared(
                      echo,
                      Bytes.of("word"),
                      CaseSetup.NONE,
                      Limits.DEFAULT,
                      new SharingPolicy(ROOMY, true, true))
                  .facts()
                  .orElseThrow()
                  .output()
                  .text())
          .isEqualTo("word");
    }
  }

  @Test
  void programsOfOneHandInShareAJvmButNoStaticsOrOutput() throws InterruptedException {
    String counting = "class Count { static int runs; } System.out.print(++Count.runs + \"%s\");";
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        KeptJvm kept = new KeptJvm()) {
      ChildJvm jvm = machine.take(ROOMY, JvmKind.SHARED_QUICK);
      kept.keep(jvm);
      for (String word : List.of("longer", "short")) {
        try (Runner runner =
            on(machine, program(counting.formatted(word))).open(ROOMY, true, kept)) {
          RunFacts facts = runner.run(Bytes.of(""), CaseSetup.NONE);
          assertThat(facts.output().text()).isEqualTo("1" + word);
          assertThat(facts.shared()).isTrue();
        }
      }
      assertThat(kept.take(ROOMY, JvmKind.SHARED_QUICK)).containsSame(jvm);
    }
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "throw new OutOfMemoryError();",
        "new Timer().cancel();",
        "Arrays.fill(new byte[100 << 20], (byte) 1);"
      })
  void aJvmThatGaveUpOrGrewServesNoOtherProgram(String body) throws InterruptedException {
    Processes.needLinux();
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        KeptJvm kept = new KeptJvm()) {
      try (Runner runner = on(machine, program(body)).open(ROOMY, true, kept)) {
        runner.run(Bytes.of(""), CaseSetup.NONE);
      }
      assertThat(kept.take(ROOMY, JvmKind.SHARED_QUICK)).isEmpty();
    }
  }

  @Test
  void aJvmIsNotKeptForOtherLimitsOrForAnyone() throws InterruptedException {
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        KeptJvm kept = new KeptJvm()) {
      kept.keep(machine.take(ROOMY, JvmKind.SHARED_QUICK));
      assertThat(kept.take(ROOMY.withMemoryMib(64), JvmKind.SHARED_QUICK)).isEmpty();
      KeptJvm.NONE.keep(machine.take(ROOMY, JvmKind.SHARED_QUICK));
      assertThat(KeptJvm.NONE.take(ROOMY, JvmKind.SHARED_QUICK)).isEmpty();
    }
  }

  @ParameterizedTest
  @CsvSource({
    "a first run, 1000, 190, 190, true",
    "a longer first run, 1000, 200, 200, false",
    "a warm run, 1000, 40, 60000, true",
    "a longer warm run, 1000, 50, 200, false",
    "a run too short to measure, 190, 0, 100, false"
  })
  void aPassCountsOnlyWhereWarmthCannotHaveBoughtIt(
      String name, long limitMillis, long runMillis, long jvmMillis, boolean counts) {
    SharingPolicy policy = new SharingPolicy(Limits.DEFAULT.withCpuMillis(limitMillis), true, true);
    assertThat(policy.isFarInsideTimeLimit(runMillis, jvmMillis)).as(name).isEqualTo(counts);
  }

  /** Nothing if the program may not share, or a guard ends the sharing. */
  private static Optional<RunFacts> runShared(String body) throws Exception {
    Optional<Program> form = SharingPolicy.sharedForm(program(body), true);
    if (form.isEmpty()) {
      return Optional.empty();
    }
    SharingPolicy policy = new SharingPolicy(ROOMY, true, true);
    try (ChildJvm jvm = MACHINE.take(ROOMY, JvmKind.SHARED_QUICK)) {
      return jvm.runShared(form.get(), Bytes.of(""), CaseSetup.NONE, ROOMY, policy).facts();
    }
  }

  private static Executable on(Machine machine, Program program) {
    return JavaExecutable.submission(machine, program, Map.of());
  }

  private static Program program(String body) throws InterruptedException {
    return Lab.compile(
            "import java.io.*; import java.util.*; import java.util.stream.*;"
                + " class Solution { public static void main(String[] args) throws Exception { "
                + body
                + " } }")
        .program();
  }
}
