package grundy.engine.compile;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.abort;

import grundy.engine.compile.Compilation.Failed;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.OneInput;
import grundy.engine.run.Machine;
import grundy.engine.run.SandboxMode;
import grundy.io.Bytes;
import grundy.problem.Problem;
import grundy.testing.Lab;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.condition.EnabledForJreRange;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** Instance main methods and compact source files, which came with JDK 25. */
class NewerJdkTest {
  private static final List<String> SAMPLES =
      List.of(
          "jdk25/InstanceMain.java",
          "jdk25/compact file.java",
          "jdk25/CompactDemo.java",
          "jdk25/PrintsWithIo.java",
          "method/Bare.java",
          "method/BareWithClosingBrace.java",
          "method/BareWithHelperClass.java",
          "templates/NewerWithoutItsFirstLine.java");

  /** Runs on the other JDK, and prints how each sample fared. */
  static final class Grader {
    private Grader() {}

    public static void main(String[] samples) throws InterruptedException {
      Problem nim = OneInput.of(Forms.NIM, Bytes.of("2\n2\n1 1\n1\n7\n"));
      try (Machine machine = Lab.machine(SandboxMode.AUTO)) {
        for (String sample : samples) {
          GradeResult result = Forms.grade(machine, nim, Lab.read(Forms.FOLDER.resolve(sample)));
          System.out.println(sample + ": " + result.message());
          System.out.println(
              sample + " shares: " + result.cases().stream().anyMatch(CaseResult::shared));
        }
      }
    }
  }

  @Test
  void theyAreAcceptedOnJdk25AndBareMethodsStillAre() throws Exception {
    List<String> command = new ArrayList<>();
    command.add(jdk25().resolve("bin/java").toString());
    command.addAll(List.of("-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC"));
    command.addAll(List.of("-cp", System.getProperty("java.class.path"), Grader.class.getName()));
    command.addAll(SAMPLES);

    Process grader = new ProcessBuilder(command).redirectErrorStream(true).start();

    assertThat(new String(grader.getInputStream().readAllBytes(), UTF_8).lines())
        .containsAll(SAMPLES.stream().map(sample -> sample + ": The case passed.").toList())
        .as("IO.readln keeps its reader, and IO.println keeps nothing")
        .contains("jdk25/compact file.java shares: false", "jdk25/PrintsWithIo.java shares: true");
  }

  @ParameterizedTest
  @EnabledForJreRange(maxVersion = 24)
  @CsvSource({"InstanceMain.java", "compact file.java"})
  void anOlderJdkSaysWhatTheyNeed(String sample) throws InterruptedException {
    Submission submission = Lab.read(Forms.FOLDER.resolve("jdk25").resolve(sample));

    Failed failed = (Failed) Lab.COMPILER.compile(submission, Forms.entry(null, null));

    assertThat(failed.message()).contains("JDK 25", "public static void main(String[] args)");
  }

  /** This JDK, or one installed beside it. No machine has to have one, not even in CI. */
  private static Path jdk25() throws IOException {
    Path home = Path.of(System.getProperty("java.home"));
    if (Runtime.version().feature() >= 25) {
      return home;
    }
    try (Stream<Path> siblings = Files.list(home.resolve(".."))) {
      for (Path other : siblings.toList()) {
        Path release = other.resolve("release");
        if (Files.isExecutable(other.resolve("bin/javac"))
            && Files.isReadable(release)
            && Files.readString(release).contains("JAVA_VERSION=\"25")) {
          return other;
        }
      }
    }
    String reason = "no JDK 25 is installed beside " + home;
    System.err.println("Skipped: " + reason);
    return abort(reason);
  }
}
