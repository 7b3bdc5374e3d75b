package grundy.store.cache;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.cli.Invocation;
import grundy.testing.Launch;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The caches are built on first use, and whatever happens to them only costs time. */
@Slow
class CacheIT {
  @TempDir Path folder;

  @Test
  void archivesAreBuiltOnceUsedAndSurviveDamage() throws Exception {
    Processes.needLinux();
    Path home = folder.resolve("my home");
    Path log = folder.resolve("loaded.log");
    Launch launch = launcher().with("GRUNDY_HOME", home);

    accepted(launch);
    Processes.await(
        "the process that builds them ends", () -> Processes.mentioning(home.toString()).isEmpty());
    assertThat(cached(home)).filteredOn(file -> file.toString().endsWith(".jsa")).hasSize(3);

    launch.with("_JAVA_OPTIONS", "-Xlog:class+load:file=" + log);
    accepted(launch);
    assertThat(Processes.mentioning(home.toString())).isEmpty();
    assertThat(log).content().contains("grundy.engine.judge.Judge source: shared objects file");

    // Damage that keeps size and time can only be found by a checksum.
    for (Path file : cached(home)) {
      if (!file.endsWith("stamp")) {
        scramble(file);
      }
    }
    accepted(launch);
    assertThat(log)
        .content()
        .doesNotContain("grundy.engine.judge.Judge source: shared objects file");
  }

  @Test
  void aHomeThatCannotBeWrittenStillGrades() throws Exception {
    accepted(launcher().with("GRUNDY_HOME", Files.createFile(folder.resolve("a file"))));
  }

  private Launch launcher() throws IOException {
    Files.copy(Launch.JAR, folder.resolve("grundy.jar"));
    return Launch.of(folder, "sh", Files.copy(Launch.LAUNCHER, folder.resolve("grundy")));
  }

  private static Invocation accepted(Launch launch) throws Exception {
    Invocation run = launch.run("grade", "nim-game", Launch.NIM_REFERENCE, "--json");
    assertThat(run.json().path("verdict").asText()).as(run.err()).isEqualTo("AC");
    assertThat(launch.temporary()).isEmptyDirectory();
    return run;
  }

  private static List<Path> cached(Path home) throws IOException {
    try (Stream<Path> files = Files.walk(home.resolve("cache"))) {
      return files.filter(Files::isRegularFile).toList();
    }
  }

  private static void scramble(Path path) throws IOException {
    FileTime modified = Files.getLastModifiedTime(path);
    path.toFile().setWritable(true);
    try (RandomAccessFile file = new RandomAccessFile(path.toFile(), "rw")) {
      file.seek(file.length() / 4);
      file.write(new byte[(int) (file.length() / 2)]);
    }
    Files.setLastModifiedTime(path, modified);
  }
}
