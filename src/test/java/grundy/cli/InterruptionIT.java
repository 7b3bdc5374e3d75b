package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Lab;
import grundy.testing.Launch;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.UUID;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** However the judge ends, the programs that it started end too. */
@Slow
class InterruptionIT {
  /** It has a child, ignores every request to end, and ends by itself within minutes. */
  private static final String STUBBORN =
      """
      class Stubborn {
        public static void main(String[] args) throws Exception {
          Runtime.getRuntime().addShutdownHook(new Thread(Stubborn::linger));
          new ProcessBuilder("/bin/sh", "-c",
              "i=0; while [ $i -lt 99000000 ]; do i=$((i+1)); done # %s").start();
          linger();
        }

        static void linger() {
          try { Thread.sleep(200_000); } catch (InterruptedException e) {}
        }
      }
      """;

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({"INT, auto", "TERM, off", "KILL, required", "KILL, off"})
  void noProcessOutlivesTheJudge(String signal, String sandbox) throws Exception {
    Processes.needLinux();
    if (sandbox.equals("required")) {
      Lab.confinedMachine().close();
    }
    String word = UUID.randomUUID().toString();
    Files.writeString(folder.resolve("Stubborn.java"), STUBBORN.formatted(word));
    // A build that was started in the background passes on an ignored SIGINT.
    Launch launch =
        Launch.of(folder, "env", "--default-signal=INT", Launch.JAVA, "-jar", Launch.JAR);
    Process judge =
        launch.start(
            "grade", "nim-game", "Stubborn.java", "--time-limit", "300", "--sandbox", sandbox);
    try {
      Processes.await("the program's child runs", () -> !Processes.mentioning(word).isEmpty());
      List<ProcessHandle> started = judge.descendants().toList();

      Launch.of(folder, "sh", "-c", "kill -s " + signal + " " + judge.pid()).run();
      Invocation ended = launch.finish(judge);

      assertThat(started).hasSizeGreaterThan(3);
      Processes.await(
          "all are gone",
          () ->
              Processes.mentioning(word).isEmpty()
                  && started.stream().allMatch(each -> Processes.commandLine(each).isEmpty()));
      assertThat(ended.out()).isEmpty();
      assertThat(ended.err()).doesNotContain("Exception", "grundy:");
      if (!signal.equals("KILL")) {
        assertThat(launch.temporary()).isEmptyDirectory();
      }
    } finally {
      judge.destroyForcibly();
    }
  }
}
