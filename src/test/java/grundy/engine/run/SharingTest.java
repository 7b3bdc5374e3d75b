package grundy.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.Bytes;
import grundy.problem.Limits;
import grundy.testing.Lab;
import grundy.testing.Processes;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class SharingTest {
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
      })
  void ordinaryCodeMayShare(String body) throws InterruptedException {
    assertThat(Sharing.isSafe(program(body))).isTrue();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "System.exit(0);",
        "java.util.function.IntConsumer exit = System::exit;",
        "System.setProperty(\"a\", \"b\");",
        "Locale.setDefault(Locale.US);",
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
    assertThat(Sharing.isSafe(program(body))).isFalse();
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

  private static Program program(String body) throws InterruptedException {
    return Lab.compile(
            "import java.io.*; import java.util.*; import java.util.stream.*;"
                + " class Solution { public static void main(String[] args) throws Exception { "
                + body
                + " } }")
        .program();
  }
}
