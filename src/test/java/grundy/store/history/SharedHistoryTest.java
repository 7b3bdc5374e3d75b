package grundy.store.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.judge.Verdict;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes on one home, since a JVM loads SQLite's library only once. */
class SharedHistoryTest {
  private static final int EACH = 5;

  @TempDir Path home;
  @TempDir Path temporary;

  /** Records, and then halts without running any hook, as a killed process would. */
  static final class Writer {
    public static void main(String[] args) {
      History history = History.open(Path.of(args[0]));
      for (int count = 0; count < EACH; count++) {
        history.record(Gradings.NIM, Gradings.of(Verdict.AC));
      }
      Runtime.getRuntime().halt(0);
    }
  }

  @Test
  void processesShareANewHistoryAndMendADamagedCache() throws Exception {
    for (Process writer : List.of(start(), start(), start())) {
      awaitSilentEnd(writer);
    }
    Path library;
    try (Stream<Path> cache = Files.list(home.resolve("cache"))) {
      library = cache.filter(file -> !file.toString().endsWith(".crc")).findFirst().orElseThrow();
    }
    byte[] whole = Files.readAllBytes(library);
    Files.write(library, Arrays.copyOf(whole, 20_000));
    awaitSilentEnd(start());

    assertThat(library).hasBinaryContent(whole);
    assertThat(temporary).isEmptyDirectory();
    try (History history = History.open(home)) {
      assertThat(history.count(null)).isEqualTo(4 * EACH);
    }
  }

  @Test
  void aCacheThatCannotBeWrittenCostsOnlyTime() throws Exception {
    Files.writeString(home.resolve("cache"), "in the way");
    awaitSilentEnd(start());

    assertThat(temporary).isEmptyDirectory();
    assertThat(home).isDirectoryNotContaining("glob:**sqlite*");
    try (History history = History.open(home)) {
      assertThat(history.count(null)).isEqualTo(EACH);
    }
  }

  private Process start() throws IOException {
    return new ProcessBuilder(
            Path.of(System.getProperty("java.home"), "bin", "java").toString(),
            "-XX:TieredStopAtLevel=1",
            "--enable-native-access=ALL-UNNAMED",
            "-Djava.io.tmpdir=" + temporary,
            "-cp",
            System.getProperty("java.class.path"),
            Writer.class.getName(),
            home.toString())
        .redirectErrorStream(true)
        .start();
  }

  private static void awaitSilentEnd(Process writer) throws Exception {
    String said = new String(writer.getInputStream().readAllBytes(), UTF_8);
    assertThat(said.lines().filter(line -> !line.startsWith("Picked up"))).isEmpty();
    assertThat(writer.waitFor()).isZero();
  }
}
