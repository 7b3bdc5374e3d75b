package grundy.cli;

import static java.nio.file.StandardCopyOption.ATOMIC_MOVE;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Launch;
import grundy.testing.Processes;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class WatchIT {
  private static final String SLEEPS =
      """
      class Sleeps {
        public static void main(String[] args) throws Exception {
          new java.io.File("%s").createNewFile();
          Thread.sleep(200_000);
        }
      }
      """;

  @Test
  void everySaveIsGradedIntoOneReportAndAnOutdatedRunIsDropped(@TempDir Path folder)
      throws Exception {
    Path file = Files.writeString(folder.resolve("Mine.java"), "class Mine {");
    Path asleep = folder.resolve("asleep");
    Launch launch = Launch.jar(folder);
    Process judge =
        launch.start(
            "grade", "nim-game", "Mine.java", "--watch", "--time-limit", "300", "--sandbox", "off");
    try {
      Processes.await("the first verdict", () -> launch.outSoFar().contains("Compile error"));
      Files.writeString(file, SLEEPS.formatted(asleep));
      Processes.await("the second save runs", () -> Files.exists(asleep));
      Path draft = Files.copy(Path.of(Launch.NIM_REFERENCE), folder.resolve(".Mine.java.swp"));
      Files.move(draft, file, ATOMIC_MOVE);
      Processes.await("the third save's verdict", () -> launch.outSoFar().contains("Accepted"));
    } finally {
      judge.destroy();
    }

    assertThat(launch.finish(judge).out()).doesNotContain("Time limit", "Judge error");
    assertThat(launch.temporary()).isEmptyDirectory();
    try (Stream<Path> reports = Files.list(folder.resolve("reports"))) {
      assertThat(reports.filter(each -> !each.endsWith("index.html")))
          .singleElement()
          .satisfies(report -> assertThat(report).content().contains("Accepted"));
    }
  }
}
