package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Client;
import grundy.testing.Launch;
import grundy.testing.Processes;
import java.net.URI;
import java.nio.file.Path;

/** The packaged {@code grundy serve} as a process. Closing it is a Ctrl-C. */
record ServerProcess(Process process, Client client) implements AutoCloseable {
  static ServerProcess start(Path folder, int port, String token) throws Exception {
    Launch launch = Launch.jar(folder).with("GRUNDY_TOKEN", token);
    Process process = launch.start("serve", "--port", Integer.toString(port));
    try {
      Processes.await(
          "it prints its address", () -> launch.outSoFar().endsWith("\n") || !process.isAlive());
      assertThat(launch.outSoFar()).startsWith("http://127.0.0.1:");
      return new ServerProcess(process, new Client(URI.create(launch.outSoFar().strip())));
    } catch (Exception | AssertionError e) {
      process.destroyForcibly();
      throw e;
    }
  }

  @Override
  public void close() {
    process.destroy();
    process.onExit().join();
  }
}
