package grundy.engine.run;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.process.SandboxMode;
import grundy.io.Bytes;
import grundy.problem.CaseSetup;
import grundy.problem.Limits;
import grundy.testing.Lab;
import grundy.testing.Slow;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Test;

class HelperJvmTest {
  private final Machine machine = Lab.machine(SandboxMode.AUTO);

  @AfterEach
  void closeMachine() {
    machine.close();
  }

  private Runner open(String body) throws InterruptedException {
    String source =
        "import java.io.*; class Solution { static int runs; public static void main(String[] a) throws Exception {"
            + body
            + "} }";
    return JavaExecutable.helper(machine, "it", Lab.compile(source).program(), Map.of(), null)
        .open(Limits.DEFAULT, true);
  }

  @Test
  void anExitEndsTheRunButNotTheJvmAndEachRunSeesItsOwnFiles() throws InterruptedException {
    try (Runner jvm =
        open(
            """
            int status = new java.util.Scanner(new File(a[0])).nextInt();
            System.err.println("run " + ++runs);
            try { System.exit(status); } catch (Throwable t) { System.exit(9); } finally { System.exit(8); }
            """)) {
      for (int status : List.of(100, 0, 2)) {
        RunFacts run =
            jvm.run(Bytes.of(""), new CaseSetup(List.of("f"), Map.of("f", Bytes.of("" + status))));
        assertThat(run.shared()).isTrue();

        assertThat(run.exitStatus()).isEqualTo(status);
        assertThat(run.crash()).isNull();
        assertThat(run.standardError()).isEqualTo("run 1\n");
      }
    }
  }

  @Test
  void theRawInputIsThisRunsAndNotTheLastOnes() throws InterruptedException {
    try (Runner jvm = open("System.out.println(new FileInputStream(FileDescriptor.in).read());")) {
      jvm.run(Bytes.of("2"), CaseSetup.NONE);
      RunFacts run = jvm.run(Bytes.of("1"), CaseSetup.NONE);
      assertThat(run.shared()).isTrue();
      assertThat(run.output().text()).isEqualTo("49\n");
    }
  }

  @Slow
  @Test
  void filesThatAreNeverClosedDoNotUseUpItsDescriptors() throws InterruptedException {
    try (Runner jvm = open("for (int i = 0; i < 10; i++) new FileInputStream(a[0]);")) {
      CaseSetup setup = new CaseSetup(List.of("f"), Map.of("f", Bytes.of("1")));
      for (int run = 0; run < 300; run++) {
        assertThat(jvm.run(Bytes.of(""), setup)).matches(facts -> facts.shared() && facts.clean());
      }
    }
  }
}
