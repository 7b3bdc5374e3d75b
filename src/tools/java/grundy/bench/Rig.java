package grundy.bench;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.stream.Stream;

/** A scratch folder with a GRUNDY_HOME of its own, in which the checkout's launcher is run. */
final class Rig implements AutoCloseable {
  static final Path LAUNCHER = Path.of("grundy").toAbsolutePath();
  static final Path SAMPLES = Path.of("src/test/submissions/problems").toAbsolutePath();

  private final Path folder = Files.createTempDirectory("grundy-benchmark-");
  private int solutions;

  Rig() throws IOException {}

  Path folder() {
    return folder;
  }

  /**
   * The first grading starts the building of the class-data archives, which every later one uses.
   */
  void prepare() throws IOException, InterruptedException {
    grundy(0, "grade", "nim-game", unseenNim(), "--sandbox", "required");
    awaitArchives(folder.resolve("home"));
  }

  Path unseenNim() throws IOException {
    return Files.writeString(folder.resolve("Solution.java"), unseenNimSource());
  }

  /**
   * The ordinary Scanner solution, changed so that neither source nor class has been met before.
   */
  String unseenNimSource() throws IOException {
    return Files.readString(SAMPLES.resolve("nim-game/AC/OrdinaryScanner.java"))
        .replace("class OrdinaryScanner {", "class Solution { static int v" + ++solutions + ";");
  }

  ProcessBuilder command(Object... args) {
    List<String> words = new ArrayList<>(List.of(LAUNCHER.toString()));
    Stream.of(args).map(Object::toString).forEach(words::add);
    ProcessBuilder builder = new ProcessBuilder(words).directory(folder.toFile());
    builder.environment().put("GRUNDY_HOME", folder.resolve("home").toString());
    return builder;
  }

  Timed grundy(int status, Object... args) throws IOException, InterruptedException {
    return Timed.run(command(args), folder).expecting(status);
  }

  @Override
  public void close() throws IOException {
    try (Stream<Path> files = Files.walk(folder)) {
      for (Path file : files.sorted(Comparator.reverseOrder()).toList()) {
        Files.delete(file);
      }
    }
  }

  /**
   * Waits until the process that builds a new home's class-data archives is done, so that it
   * disturbs no figure.
   */
  static void awaitArchives(Path home) throws IOException, InterruptedException {
    while (true) {
      try (Stream<Path> folders =
          Files.list(Files.createDirectories(home.resolve("cache/classes")))) {
        if (folders.anyMatch(folder -> Files.exists(folder.resolve("stamp")))) {
          return;
        }
      }
      Thread.sleep(200);
    }
  }
}
