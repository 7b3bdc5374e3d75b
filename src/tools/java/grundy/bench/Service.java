package grundy.bench;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.testing.Client;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;

/** A {@code grundy} command that keeps running, with a home of its own. Closing it is a Ctrl-C. */
record Service(Process process, Path home, Path log) implements AutoCloseable {
  static Service start(Rig rig, Object... args) throws IOException {
    return startIn(rig, Files.createTempDirectory(rig.folder(), "service-").resolve("home"), args);
  }

  static Service startIn(Rig rig, Path home, Object... args) throws IOException {
    Path folder = home.getParent();
    ProcessBuilder command = rig.command(args).redirectError(folder.resolve("log.txt").toFile());
    command.environment().put("GRUNDY_HOME", folder.resolve("home").toString());
    return new Service(command.start(), folder.resolve("home"), folder.resolve("log.txt"));
  }

  /** Waits for the address that a server prints. */
  Client client() throws IOException {
    String address = process.inputReader(UTF_8).readLine();
    if (address == null) {
      throw new IllegalStateException("serve did not start: " + Files.readString(log));
    }
    return new Client(URI.create(address));
  }

  /** The launcher becomes the command's JVM, so its process is the command's. */
  long residentMib() throws IOException {
    return Files.readAllLines(Path.of("/proc/" + process.pid() + "/status")).stream()
            .filter(line -> line.startsWith("VmRSS:"))
            .mapToLong(line -> Long.parseLong(line.replaceAll("\\D", "")))
            .findFirst()
            .orElseThrow()
        / 1024;
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
