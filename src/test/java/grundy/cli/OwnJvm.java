package grundy.cli;

import grundy.io.Bytes;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/** Runs the command line in a new JVM, for a test that needs its own heap or class path. */
final class OwnJvm {
  private OwnJvm() {}

  /** Files under the {@code overlays} stand in for the build's own. */
  static Invocation run(Path folder, List<Path> overlays, List<String> flags, String... args)
      throws IOException, InterruptedException {
    List<String> classPath = new ArrayList<>(overlays.stream().map(Path::toString).toList());
    classPath.add(System.getProperty("java.class.path"));
    List<String> command = new ArrayList<>();
    command.add(Path.of(System.getProperty("java.home"), "bin", "java").toString());
    command.addAll(List.of("-XX:+UseSerialGC", "-XX:TieredStopAtLevel=1"));
    command.addAll(flags);
    command.addAll(
        List.of("-cp", String.join(File.pathSeparator, classPath), Main.class.getName()));
    command.addAll(List.of(args));
    Path err = folder.resolve(".stderr");
    ProcessBuilder builder =
        new ProcessBuilder(command).directory(folder.toFile()).redirectError(err.toFile());
    builder.environment().put("GRUNDY_HOME", folder.resolve(".grundy").toString());
    Process process = builder.start();
    String out = Bytes.of(process.getInputStream().readAllBytes()).text();
    return new Invocation(process.waitFor(), out, Files.readString(err));
  }
}
