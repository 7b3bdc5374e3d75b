package grundy.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.run.child.SharedCalls;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.testing.Lab;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest {
  private static final Limits ROOMY = Limits.DEFAULT.withCpuMillis(20_000);

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.out.printf(\"%d%n\", new Scanner(System.in).nextInt());",
        "new BufferedWriter(new FileWriter(System.getenv(\"OUTPUT_PATH\"))).close();",
        "String path = System.getenv(\"OUTPUT_PATH\"); new PrintWriter(new File(path)).close();",
        "new PrintWriter(System.out).flush();",
        "Stream.of(\"1\").map(Integer::parseInt).collect(Collectors.toList());",
        "record Cell(int x) {} new HashSet<>(List.of(new Cell(1)));",
        "enum Side { A } switch (Side.A) { case A: assert args != null; }",
        "class Worker extends Thread { public void run() {} } new Worker().start();",
        "try (Reader in = new InputStreamReader(System.in)) { int[] copy = new int[1].clone(); }",
        "Map<Long, int[]> m = new HashMap<>(); m.put(1L, new int[1]); m.values().iterator();",
        "record P(int x) {} Map<P, Long> m = new HashMap<>(); m.computeIfAbsent(new P(1), p -> m.get(p));",
        "class P { public int hashCode() { return Objects.hash(1, 2); } } new P().hashCode();",
        "enum E { A } new HashMap<E, Long>().put(E.A, 1L); System.out.println(\"\" + E.A);",
        "new ArrayDeque<int[]>().add(new int[2]); System.out.printf(Locale.US, \"%d\", 1);",
        "System.out.println(new StringBuilder().append(List.of(1)) + Arrays.toString(args));",
        "Stream.of(\"a\").collect(Collectors.groupingBy(String::length)).forEach((k, v) -> {});",
        "Set.of(1, 2).contains(3); List.of(1).forEach(System.out::println);",
        "try { System.in.read(); } catch (Throwable e) { e.printStackTrace(); } finally { System.out.flush(); }",
        "new Thread(null, () -> {}, \"\", 1 << 26).start(); System.getProperty(\"ONLINE_JUDGE\");",
      })
  void ordinaryCodeMayShare(String body) throws InterruptedException {
    assertThat(sharesThroughout(body)).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "java.util.function.IntConsumer exit = System::exit;",
        "System.setProperty(\"a\", \"b\");",
        "Locale.setDefault(Locale.GERMANY);",
        "new FileOutputStream(FileDescriptor.out);",
        "new FileWriter(\"left-behind\");",
        "new PrintStream(System.getenv(\"OUTPUT_PATH\") + \"2\");",
        "new FileWriter(args.length > 0 ? \"other\" : System.getenv(\"OUTPUT_PATH\"));",
        "new File(System.getenv(\"OUTPUT_PATH\"), \"../other\");",
        "java.util.function.Function<String, File> open = File::new;",
        "class Log extends PrintWriter { Log() throws IOException { super(\"log\"); } }",
        "class Worker extends Thread {} new Worker().setDaemon(true);",
        "interface D { void setDaemon(boolean on); } class W extends Thread implements D {}",
        "class Late { protected void finalize() {} }",
        "IntStream.range(0, 9).parallel().sum();",
        "Solution.class.getDeclaredFields();",
        "new Timer();",
      })
  void codeThatCouldLeaveSomethingBehindMayNot(String body) throws InterruptedException {
    assertThat(sharesThroughout(body)).isFalse();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "enum E { A } Map<E, Long> m = new HashMap<>(); m.put(E.A, 1L); m.values();",
        "Set<int[]> s = new HashSet<>(); s.add(new int[1]); for (int[] each : s) {}",
        "class P {} Collection<P> s = new HashSet<>(); s.add(new P()); s.iterator();",
        "class P {} new ArrayList<>(new HashSet<>(List.of(new P())));",
        "class P {} Set<P> s = new HashSet<>(); Stream.generate(P::new).forEach(s::add); s.toArray();",
        "class P {} class S extends HashSet<P> {} S s = new S(); s.add(new P()); s.stream();",
        "record P(int x) {} Set<P> s = new HashSet<>(); s.add(new P(1)); System.out.println(s);",
        "Stream.of(\"a\").map(String::toCharArray).collect(Collectors.toSet());",
        "enum E { A } Stream.of(1).collect(Collectors.groupingBy(x -> E.A));",
        "Set.of(1, 2).iterator();",
        "System.out.println(Map.of(1, 2));",
        "new Object().hashCode();",
        "args.hashCode();",
        "Objects.hash(1, java.math.RoundingMode.UP);",
        "Runnable r = () -> {}; r.toString();",
        "System.out.println(new int[1]);",
        "class P {} String s = \"\" + new P();",
        "Object o = args.length > 0 ? \"\" : new int[1]; String.valueOf(o);",
        "System.out.println(List.of(args, args));",
        "Arrays.toString(new int[1][1]);",
        "record P(int[] x) {} new P(null).hashCode();",
        "enum E { A } record P(E e) {} List.of(new P(E.A)).hashCode();",
        "class P { public int hashCode() { return super.hashCode(); } }",
        "Stream.of(new StringBuilder()).map(Object::hashCode);",
        "String.format(\"%h\", new StringBuilder());",
        "System.nanoTime();",
        "new Thread().join(5);",
        "System.getProperty(\"java.vm.info\");",
        "new Error().getStackTrace();",
        "synchronized (args) { try { System.in.read(); } catch (Error e) {} }",
      })
  void codeThatCouldTellASharedJvmFromAFreshOneMayNot(String body) throws InterruptedException {
    assertThat(sharesThroughout(body)).isFalse();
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
        Runner runner = machine.open(deep, ROOMY, true)) {
      for (String depth : List.of("5000", "1200000")) {
        RunFacts facts = runner.run(Bytes.of(depth));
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
        try (Runner runner = machine.open(prints, Limits.DEFAULT, share)) {
          printed.add(runner.run(Bytes.of("")).output().text());
          printed.add(runner.run(Bytes.of("other")).output().text());
        }
      }
    }
    assertThat(printed).singleElement().asString().startsWith("java.lang.Object@");
  }

  @Test
  void onlyASharedFailureThatDecidesOrEndedBadlyIsRepeated() throws InterruptedException {
    Program divides = program("System.out.print(1 / (System.in.read() - '0'));");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = machine.open(divides, ROOMY, true)) {
      RunFacts clean = runner.run(Bytes.of("1"));
      assertThat(SharingPolicy.mustRepeat(clean, true)).isTrue();
      assertThat(SharingPolicy.mustRepeat(clean, false)).isFalse();
      assertThat(SharingPolicy.mustRepeat(runner.run(Bytes.of("0")), false)).isTrue();
      assertThat(SharingPolicy.mustRepeat(runner.runFresh(Bytes.of("1")), true)).isFalse();
      runner.stopSharing();
      assertThat(runner.run(Bytes.of("1")).shared()).isFalse();
    }
  }

  @Test
  void anUncaughtExceptionCostsNoJvmAndDoesNotShowInTheNextRun() throws InterruptedException {
    Program divides =
        program("System.out.print(1); System.out.print(1 / (System.in.read() - '0'));");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = machine.open(divides, ROOMY, true)) {
      assertThat(runner.run(Bytes.of("0")).standardError()).contains("ArithmeticException");
      RunFacts next = runner.run(Bytes.of("1"));
      assertThat(next.shared() && next.clean()).isTrue();
      assertThat(next.output().text()).isEqualTo("11");
      assertThat(next.standardError()).isEmpty();
    }
  }

  @Test
  void aRunThatTakesTheJvmPastHalfTheLimitIsRepeatedFresh() throws InterruptedException {
    // It waits without using the CPU, so that no machine is too slow for the fresh run.
    Program waits =
        program("if (System.in.read() == 'w') synchronized (args) { args.wait(1_300); }");
    List<Boolean> shared = new ArrayList<>();
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = machine.open(waits, Limits.DEFAULT.withCpuMillis(1_000), true)) {
      for (String input : List.of("go", "go", "wait", "go")) {
        RunFacts facts = runner.run(Bytes.of(input));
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
        Runner runner = machine.open(works, Limits.DEFAULT.withCpuMillis(60_000), true)) {
      assertThat(runner.run(Bytes.of("")).shared()).isFalse();
      assertThat(runner.run(Bytes.of("")).shared()).isTrue();
    }
  }

  @Test
  void aRunThatComesNearTheMemoryLimitIsRepeatedFresh() throws InterruptedException {
    Processes.needLinux();
    Program big = program("Arrays.fill(new byte[80 << 20], (byte) 1);");
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = machine.open(big, Limits.DEFAULT.withMemoryMib(128), true)) {
      RunFacts facts = runner.run(Bytes.of(""));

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
    false | 1   | try { System.nanoTime(); System.out.print(1); } catch (Throwable e) { System.out.print(2); }
    false | 1   | System.out.print(1); System.exit(3);
    false | 1   | Thread t = new Thread(() -> { System.out.print(1); System.exit(0); }); t.start(); t.join(); System.out.print(2);
    """)
  void aTemplatesCallsAreSharedOnlyWhereThatChangesNothing(
      boolean shared, String output, String body) throws InterruptedException {
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        Runner runner = machine.open(program(body), ROOMY, true)) {
      for (int run = 0; run < 2; run++) {
        RunFacts facts = runner.run(Bytes.of(""));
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
              jvm.runShared(echo, Bytes.of("word"), CaseSetup.NONE, new SharingPolicy(ROOMY))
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
        try (Runner runner = machine.open(program(counting.formatted(word)), ROOMY, true, kept)) {
          RunFacts facts = runner.run(Bytes.of(""));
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
        "System.nanoTime();",
        "Arrays.fill(new byte[100 << 20], (byte) 1);"
      })
  void aJvmThatGaveUpOrGrewServesNoOtherProgram(String body) throws InterruptedException {
    Processes.needLinux();
    try (Machine machine = Lab.machine(SandboxMode.AUTO);
        KeptJvm kept = new KeptJvm()) {
      try (Runner runner = machine.open(program(body), ROOMY, true, kept)) {
        runner.run(Bytes.of(""));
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
    "4000, 30, 100, false",
    "4000, 30, 99, true",
    "4000, 40, 100, true",
    "500, 0, 100, true"
  })
  void aJvmOutlastsHalfTheLimitOnlyForAStreakOfTinyRuns(
      long limitMillis, long runMillis, int runs, boolean retired) {
    SharingPolicy policy = new SharingPolicy(Limits.DEFAULT.withCpuMillis(limitMillis));
    Bytes none = Bytes.of("");
    for (int run = 0; run < runs; run++) {
      policy.record(
          new RunFacts(
              runMillis, runMillis, 0, true, Set.of(), 0, null, null, false, none, none, "", null));
    }
    assertThat(policy.mustRetire(limitMillis)).isEqualTo(retired);
    assertThat(policy.mayServeAnother(limitMillis, 0)).isFalse();
  }

  /** Whether it may share, and no call in it would end that. */
  private static boolean sharesThroughout(String body) throws InterruptedException {
    return SharingPolicy.sharedForm(program(body))
        .filter(form -> !form.classes().containsKey(SharedCalls.class.getName()))
        .isPresent();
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
