package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Client;
import grundy.testing.Launch;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A signal in the middle of a grading gives no verdict, and loses nothing. */
@Slow
class StoppingIT {
  private static final String WORD = "napping-for-StoppingIT";

  /** Right and slow, with a child process by which its run can be seen. */
  private static final String NAPPING =
      """
      public class Main {
        public static void main(String[] args) throws Exception {
          Process mark = new ProcessBuilder("/bin/sh", "-c", "read x; : %s").start();
          Thread.sleep(1500);
          mark.destroy();
          System.out.println(2 * new java.util.Scanner(System.in).nextInt());
        }
      }
      """
          .formatted(WORD);

  @TempDir Path folder;

  @BeforeEach
  void setTheProblem() throws IOException {
    Processes.needLinux();
    Path problem = Files.createDirectories(folder.resolve("problems/double"));
    Files.writeString(problem.resolve("1.in"), "4\n");
    Files.writeString(problem.resolve("1.ans"), "8\n");
  }

  /** Five stops are more than the deaths after which a submission is given up. */
  @Test
  void aServerGradesItAfterTheRestartFromACopyOfTheOneFile() throws Exception {
    Path home = folder.resolve("first:plain");
    for (String signal : List.of("TERM", "INT", "HUP", "ALL", "JVMS")) {
      Launch launch = launch().with("GRUNDY_HOME", home);
      Process server = launch.start("serve", "--port", "0", "--problems", "problems");
      try {
        Processes.await("it prints its address", () -> launch.outSoFar().endsWith("\n"));
        if (signal.equals("TERM")) {
          new Client(URI.create(launch.outSoFar().strip())).submit("double", NAPPING);
        }
        stopDuringARun(server, signal);
        assertThat(launch.finish(server).err()).doesNotContain("Exception", "SQLite");
      } finally {
        server.destroyForcibly();
      }
      assertThat(home.resolve("history.db-wal")).as(signal).doesNotExist();
      Path next = Files.createDirectory(folder.resolve(signal + ":plain"));
      Files.copy(home.resolve("history.db"), next.resolve("history.db"));
      home = next;
    }
    Files.move(home, folder.resolve("home:plain"));
    try (ServerProcess last = ServerProcess.start(folder, 0, "", "--problems", "problems")) {
      assertThat(last.client().awaitVerdict(1, 50).get("verdict").asText()).isEqualTo("AC");
    }
  }

  @Test
  void aBatchKeepsNoResultOfIt() throws Exception {
    Files.writeString(Files.createDirectory(folder.resolve("class")).resolve("ann.java"), NAPPING);
    String[] words = {
      "batch", "problems/double", "class", "--out", "out", "--json", "--sandbox", "off"
    };
    for (String signal : List.of("TERM", "ALL", "JVMS")) {
      Launch launch = launch();
      Process batch = launch.start(words);
      try {
        stopDuringARun(batch, signal);
        assertThat(launch.finish(batch).out()).as(signal).isEmpty();
      } finally {
        batch.destroyForcibly();
      }
      assertThat(folder.resolve("out/results.csv")).doesNotExist();
    }
    assertThat(launch().run(words).json().findValuesAsText("verdict")).containsOnly("AC");
  }

  /** A build that was started in the background passes on ignored signals. */
  private Launch launch() throws IOException {
    return Launch.of(
        folder,
        "env",
        "--default-signal=INT,HUP",
        Launch.JAVA,
        "-XX:TieredStopAtLevel=1",
        "-jar",
        Launch.JAR);
  }

  /** ALL is SIGTERM for each of its processes, and JVMS for those that are named java. */
  private void stopDuringARun(Process judge, String signal) throws Exception {
    Processes.await(
        "the program runs before " + signal,
        () -> judge.descendants().anyMatch(each -> Processes.commandLine(each).contains(WORD)));
    switch (signal) {
      case "ALL" -> Processes.terminateWithChildren(judge, each -> true);
      case "JVMS" ->
          Processes.terminateWithChildren(
              judge, each -> each.info().command().orElse("").endsWith("/java"));
      default -> Launch.of(folder, "sh", "-c", "kill -s " + signal + " " + judge.pid()).run();
    }
  }
}
