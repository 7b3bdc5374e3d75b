package grundy.store.history;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.SourceFile;
import grundy.problem.Verdict;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Real processes on one home, since a JVM loads SQLite's library only once. */
class SharedHistoryTest {
  private static final int EACH = 5;
  private static final Set<String> KNOWN = Set.of("nim-game");

  @TempDir Path home;
  @TempDir Path temporary;

  static final class Writer {
    public static void main(String[] args) {
      History history = History.open(Path.of(args[0]));
      for (int count = 0; count < EACH; count++) {
        history.record(Gradings.NIM.judged(), Gradings.of(Verdict.AC));
      }
      end(args[1]);
    }
  }

  static final class Taker {
    public static void main(String[] args) {
      assertThat(History.open(Path.of(args[0])).openQueue().take(KNOWN, false)).isPresent();
      end(args[1]);
    }
  }

  /** "halt" runs no hook, as when the process is killed. "exit" runs them, as Ctrl-C does. */
  private static void end(String how) {
    if (how.equals("halt")) {
      Runtime.getRuntime().halt(0);
    }
    System.exit(0);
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
    awaitSilentEnd(start(Writer.class, home.toString(), "exit"));

    assertThat(temporary).isEmptyDirectory();
    assertThat(home).isDirectoryNotContaining("glob:**sqlite*");
    try (History history = History.open(home)) {
      assertThat(history.count(null)).isEqualTo(EACH);
    }
  }

  @Slow
  @Test
  void aSubmissionIsGivenUpOnceThreeProcessesHaveDiedWithIt() throws Exception {
    try (History history = History.open(home);
        SubmissionQueue queue = history.openQueue()) {
      queue.add(
          0,
          "nim-game",
          Gradings.NIM.judged(),
          List.of(new SourceFile("Fatal.java", "class Fatal {}")),
          false,
          2);
      queue.add(
          0,
          "nim-game",
          Gradings.NIM.judged(),
          List.of(new SourceFile("Next.java", "class Next {}")),
          false,
          2);
      for (String end : List.of("halt", "exit", "halt")) {
        awaitSilentEnd(start(Taker.class, home.toString(), end));
      }
      for (int cleanStops = 0; cleanStops < 5; cleanStops++) {
        try (SubmissionQueue.Claim claim = queue.take(KNOWN, false).orElseThrow()) {
          assertThat(claim.reasonToGiveUp()).isEmpty();
        }
      }

      awaitSilentEnd(start(Taker.class, home.toString(), "halt"));
      try (SubmissionQueue.Claim claim = queue.take(KNOWN, false).orElseThrow()) {
        assertThat(claim.reasonToGiveUp().orElseThrow()).contains("died 3 times");
        claim.finish(Gradings.NIM.judged(), Gradings.of(Verdict.JE), 0, "basis");
      }
      SubmissionQueue.Claim next = queue.take(KNOWN, false).orElseThrow();
      assertThat(next.sources().get(0).name()).isEqualTo("Next.java");
      assertThat(next.reasonToGiveUp()).isEmpty();
    }
  }

  private Process start() throws IOException {
    return start(Writer.class, home.toString(), "halt");
  }

  private Process start(Class<?> main, String... args) throws IOException {
    List<String> command =
        new ArrayList<>(
            List.of(
                Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                "-XX:TieredStopAtLevel=1",
                "--enable-native-access=ALL-UNNAMED",
                "-Djava.io.tmpdir=" + temporary,
                "-cp",
                System.getProperty("java.class.path"),
                main.getName()));
    command.addAll(List.of(args));
    return new ProcessBuilder(command).redirectErrorStream(true).start();
  }

  private static void awaitSilentEnd(Process writer) throws Exception {
    String said = new String(writer.getInputStream().readAllBytes(), UTF_8);
    assertThat(said.lines().filter(line -> !line.startsWith("Picked up"))).isEmpty();
    assertThat(writer.waitFor()).isZero();
  }
}
