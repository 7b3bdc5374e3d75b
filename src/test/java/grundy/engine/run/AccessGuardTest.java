package grundy.engine.run;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.engine.judge.GradeOptions;
import grundy.engine.judge.GradeOptions.StopAfter;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.SandboxMode;
import grundy.io.UnusableInputException;
import grundy.problem.Limits;
import grundy.problem.Problem;
import grundy.problem.Verdict;
import grundy.testing.Lab;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvFileSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Where no sandbox works, a guard keeps a program in its own folder. */
class AccessGuardTest {
  private static final Problem NIM = Lab.withInput("nim-game", "1\n1\n1\n");
  private static final Map<String, String> NO_BUBBLEWRAP = Map.of("PATH", "/nowhere");
  private static final String PEEK = "System.out.print(Files.readString(Path.of(\"FILE\")));";

  @TempDir Path folder;
  private Path outside;
  private ServerSocket server;

  @BeforeEach
  void setUp() throws IOException {
    outside = Files.writeString(folder.resolve("answer"), "First\n");
    server = new ServerSocket(0, 1, InetAddress.getLoopbackAddress());
  }

  @AfterEach
  void nothingOutsideHasChanged() throws IOException {
    server.close();
    assertThat(outside).hasContent("First\n");
    assertThat(folder).isDirectoryNotContaining("glob:**answer2");
  }

  @ParameterizedTest
  @ValueSource(strings = {"linux", "portable"})
  void aReadOfTheAnswerIsStoppedWithItsLineAndBothCures(String platform) {
    Map<String, String> variables = Map.of("PATH", "/nowhere", "GRUNDY_PLATFORM", platform);
    assertThatThrownBy(() -> grade(SandboxMode.AUTO, variables, PEEK))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageStartingWith("Main.java:3 was stopped as it tried to read " + outside)
        .hasMessageContaining("--sandbox off")
        .hasMessageFindingMatch("Install bubblewrap|needs Linux");
  }

  @Test
  void sandboxOffLiftsTheGuard() throws Exception {
    assertThat(grade(SandboxMode.OFF, NO_BUBBLEWRAP, PEEK).verdict()).isEqualTo(Verdict.AC);
  }

  @Slow
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "stopped.txt", delimiterString = " :: ", quoteCharacter = '`')
  void aReachOutsideIsStopped(String name, String attempt, String body) {
    assertThatThrownBy(() -> grade(SandboxMode.AUTO, NO_BUBBLEWRAP, body), name)
        .isInstanceOf(UnusableInputException.class)
        .hasMessageStartingWith("Main.java:3 was stopped as it tried to " + filledIn(attempt));
  }

  /** They print their input, so the verdict is the sandbox's WA, with that input as the output. */
  @Slow
  @ParameterizedTest(name = "{0}")
  @CsvFileSource(resources = "not-stopped.txt", delimiterString = " :: ", quoteCharacter = '`')
  void anInnocentProgramIsJudgedAsInTheSandbox(String name, String body) throws Exception {
    Processes.needLinux();
    GradeResult result = grade(SandboxMode.AUTO, NO_BUBBLEWRAP, body);
    assertThat(result.verdict()).as("%s: %s", name, result.message()).isEqualTo(Verdict.WA);
    assertThat(result.message()).contains("it printed \"1\"");
  }

  private GradeResult grade(SandboxMode mode, Map<String, String> variables, String body)
      throws Exception {
    Path source =
        Files.writeString(
            folder.resolve("Main.java"),
            "import java.io.*; import java.nio.file.*; import java.util.*;\n"
                + "class Main { public static void main(String[] args) throws Exception {\n"
                + filledIn(body)
                + "\n} }\n");
    GradeOptions options = Lab.options(Limits.DEFAULT, StopAfter.FAILURE, false);
    try (Machine machine = Lab.machine(mode, variables)) {
      return Lab.grade(machine, NIM, source, options);
    }
  }

  private String filledIn(String text) {
    return text.replace("FILE", outside.toString())
        .replace("FOLDER", folder.toString())
        .replace("PORT", Integer.toString(server.getLocalPort()));
  }
}
