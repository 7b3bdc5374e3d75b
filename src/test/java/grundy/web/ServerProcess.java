package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Client;
import grundy.testing.Launch;
import grundy.testing.Processes;
import java.net.URI;
import java.nio.file.Path;
import java.util.stream.Stream;

/** The packaged {@code grundy serve} as a process. Closing it is a Ctrl-C. */
public record ServerProcess(Process process, Client client) implements AutoCloseable {
  public static ServerProcess start(Path folder, int port, String token, String... flags)
      throws Exception {
    Launch launch = Launch.jar(folder).with("GRUNDY_TOKEN", token);
    Process process =
        launch.start(
            Stream.concat(Stream.of("serve", "--port", Integer.toString(port)), Stream.of(flags))
                .toArray(String[]::new));
    try {
      Processes.await(
          "it prints its address", () -> launch.outSoFar().endsWith("\n") || !process.isAlive());
      assertThat(launch.outSoFar()).as(launch.errSoFar()).startsWith("http");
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
