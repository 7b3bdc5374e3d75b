package grundy.testing;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.cli.Invocation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;

/** The packaged product as a real process, with a temporary folder of its own. */
public final class Launch {
  public static final Path JAR = Path.of("target/grundy.jar").toAbsolutePath();
  public static final Path LAUNCHER = Path.of("grundy").toAbsolutePath();
  public static final Path JAVA = Path.of(System.getProperty("java.home"), "bin", "java");
  public static final String NIM_REFERENCE =
      Path.of("reference-solutions/nim-game/NimGame.java").toAbsolutePath().toString();

  private final ProcessBuilder builder = new ProcessBuilder();
  private final List<String> start = new ArrayList<>();
  private final Path temporary;
  private final Path out;
  private final Path err;

  private Launch(Path folder, Object... command) throws IOException {
    temporary = Files.createDirectories(folder.resolve("t"));
    out = Files.createTempFile(folder, "out", ".txt");
    err = Files.createTempFile(folder, "err", ".txt");
    for (Object word : command) {
      start.add(word.toString());
    }
    builder.directory(folder.toFile()).redirectOutput(out.toFile()).redirectError(err.toFile());
    // The colon keeps class-data archives from being built, which takes seconds.
    with("GRUNDY_HOME", folder.resolve("home:plain"));
    with("TMPDIR", temporary);
    with("JAVA_HOME", System.getProperty("java.home"));
  }

  public static Launch of(Path folder, Object... command) throws IOException {
    return new Launch(folder, command);
  }

  public static Launch jar(Path folder) throws IOException {
    return of(folder, JAVA, "-XX:TieredStopAtLevel=1", "-XX:-UsePerfData", "-jar", JAR);
  }

  public Launch with(String variable, Object value) {
    builder.environment().put(variable, value.toString());
    return this;
  }

  public Path temporary() {
    return temporary;
  }

  public Process start(String... args) throws IOException {
    List<String> command = new ArrayList<>(start);
    command.addAll(List.of(args));
    return builder.command(command).start();
  }

  public Invocation run(String... args) throws IOException, InterruptedException {
    return finish(start(args));
  }

  public Invocation finish(Process process) throws IOException, InterruptedException {
    try {
      assertThat(process.waitFor(8, TimeUnit.MINUTES)).as("the command ends").isTrue();
      return new Invocation(process.exitValue(), outSoFar(), text(err));
    } finally {
      process.destroyForcibly();
    }
  }

  public String outSoFar() throws IOException {
    return text(out);
  }

  public String errSoFar() throws IOException {
    return text(err);
  }

  private static String text(Path file) throws IOException {
    return new String(Files.readAllBytes(file), UTF_8);
  }
}
