package grundy.engine.compile;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.Compilation.Compiled;
import grundy.engine.compile.Compilation.Failed;
import grundy.testing.Needs;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.util.List;
import java.util.UUID;
import java.util.concurrent.FutureTask;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

/** The limits are lowered here, so that reaching them takes less of the suite's time. */
@Timeout(300)
class CompilerLimitsTest {
  private static final String MAIN = "public static void main(String[] args) {}";
  private static final long CPU_MILLIS = 2_500;

  private final String marker = "-Dgrundy.test=" + UUID.randomUUID();

  @Slow
  @Test
  void aSourceThatIsTooMuchIsACompileErrorAndTheNextOneCompiles() throws InterruptedException {
    try (SourceCompiler compiler = start()) {
      assertFails(
          compiler,
          "int deep = " + "(".repeat(200_000) + "1" + ")".repeat(200_000) + ";",
          "overflowed its stack");
      assertFails(compiler, doublingConstants(), "ran out of memory");
      assertFails(compiler, doublingTypes(), "ran out of time");

      assertThat(compile(compiler, "")).isInstanceOf(Compiled.class);
    }
  }

  @Test
  void aSourceThatOverflowsTheCompilersStackIsACompileError() throws InterruptedException {
    try (SourceCompiler compiler = start()) {
      assertFails(compiler, "int deep = " + "(".repeat(200_000) + "1;", "overflowed its stack");
    }
  }

  /** A stopped process stands for one that gets no core. */
  @Slow
  @Test
  void neitherWaitingForACoreNorAKilledWorkerIsChargedToTheSource() throws Exception {
    Processes.needLinux();
    Needs.program("kill");
    try (SourceCompiler compiler = start()) {
      compile(compiler, "");
      ProcessHandle worker = worker();
      StringBuilder members = new StringBuilder();
      for (int index = 0; index < 400; index++) {
        members.append(
            "Object f%d = java.util.List.of(1, 2).stream().map(x -> x);".formatted(index));
      }
      FutureTask<Compilation> slow = new FutureTask<>(() -> compile(compiler, members.toString()));
      new Thread(slow).start();
      // The first pause lets the worker's clock start, and the second is longer than the limit.
      for (long pauseMillis : List.of(300L, CPU_MILLIS + 100)) {
        Thread.sleep(30);
        signal("-STOP", worker);
        Thread.sleep(pauseMillis);
        signal("-CONT", worker);
      }
      assertThat(slow.get()).isInstanceOf(Compiled.class);

      worker.destroyForcibly();
      assertThat(compile(compiler, "")).isInstanceOf(Compiled.class);
    }
  }

  private SourceCompiler start() {
    return SourceCompiler.start(
        List.of(marker, "-Xmx96m", "-Dgrundy.compile.cpuMillis=" + CPU_MILLIS));
  }

  private ProcessHandle worker() {
    return ProcessHandle.current()
        .children()
        .filter(child -> child.info().commandLine().orElse("").contains(marker))
        .findFirst()
        .orElseThrow();
  }

  private static void signal(String signal, ProcessHandle process)
      throws IOException, InterruptedException {
    assertThat(new ProcessBuilder("kill", signal, Long.toString(process.pid())).start().waitFor())
        .isZero();
  }

  private static String doublingConstants() {
    StringBuilder code = new StringBuilder("static final String s0 = \"0123456789abcdef\";");
    for (int step = 1; step < 30; step++) {
      code.append("static final String s%d = s%2$d + s%2$d;".formatted(step, step - 1));
    }
    return code.toString();
  }

  /** The type doubles at each level, so the work grows exponentially while memory does not. */
  private static String doublingTypes() {
    return "record Pair<A, B>(A a, B b) {}"
        + "static <A> Pair<A, A> twice(A a) { return new Pair<>(a, a); }"
        + ("Object slow = " + "twice(".repeat(40) + "1" + ")".repeat(40) + ";");
  }

  private static void assertFails(SourceCompiler compiler, String members, String message)
      throws InterruptedException {
    assertThat(compile(compiler, members))
        .isInstanceOfSatisfying(
            Failed.class, failed -> assertThat(failed.message()).contains(message));
  }

  private static Compilation compile(SourceCompiler compiler, String members)
      throws InterruptedException {
    return compiler.compile(
        Forms.source("class Solution { " + members + MAIN + " }"), Forms.entry(null, null));
  }
}
