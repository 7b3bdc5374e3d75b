package grundy.testing;

import java.io.IOException;
import java.lang.ProcessBuilder.Redirect;
import java.net.InetAddress;
import java.net.Socket;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;

/**
 * A RabbitMQ of one's own, on loopback and in a scratch folder. It needs no test library, so the
 * benchmark uses it.
 */
public final class Broker implements AutoCloseable {
  /** Debian's, unless the variable names the folder of another's scripts. */
  public static final Path SCRIPTS =
      Path.of(System.getenv().getOrDefault("GRUNDY_RABBITMQ", "/usr/lib/rabbitmq/bin"));

  private static final long PATIENCE_NANOS = 180_000_000_000L;

  private final Path folder;
  private final int port = Processes.freePort();
  private final Map<String, String> variables = new HashMap<>();
  private final Process epmd;
  private Process server;

  /** {@code settings} are further lines for rabbitmq.conf. */
  public Broker(Path folder, String settings) throws IOException, InterruptedException {
    this.folder = folder;
    Files.writeString(
        folder.resolve("rabbitmq.conf"),
        "listeners.tcp.1 = 127.0.0.1:"
            + port
            + "\ndistribution.listener.interface = 127.0.0.1\n"
            + settings);
    Files.writeString(folder.resolve("plugins"), "[].");
    variables.putAll(
        Map.of(
            "HOME",
            folder.toString(),
            "RABBITMQ_MNESIA_BASE",
            folder + "/data",
            "RABBITMQ_LOG_BASE",
            folder + "/log",
            "RABBITMQ_CONFIG_FILE",
            folder + "/rabbitmq.conf",
            "RABBITMQ_ENABLED_PLUGINS_FILE",
            folder + "/plugins",
            "RABBITMQ_NODENAME",
            "grundy@localhost",
            "RABBITMQ_DIST_PORT",
            Integer.toString(Processes.freePort()),
            "ERL_EPMD_PORT",
            Integer.toString(Processes.freePort()),
            "RABBITMQ_CTL_ERL_ARGS",
            "-kernel inet_dist_use_interface {127,0,0,1}"));
    epmd = launch("epmd", "-port", variables.get("ERL_EPMD_PORT"), "-address", "127.0.0.1");
    start();
  }

  /** As the user guest, who may do anything. */
  public String uri() {
    return "amqp://guest:guest@127.0.0.1:" + port;
  }

  public void start() throws IOException, InterruptedException {
    server = launch(SCRIPTS.resolve("rabbitmq-server").toString());
    for (long start = System.nanoTime(); !listens(); Thread.sleep(100)) {
      if (!server.isAlive() || System.nanoTime() - start > PATIENCE_NANOS) {
        close();
        throw new IOException(
            "the broker did not start: " + Files.readString(folder.resolve("output")));
      }
    }
  }

  /** As by kill -9. */
  public void kill() {
    List<ProcessHandle> all =
        Stream.concat(server.descendants(), Stream.of(server.toHandle())).toList();
    all.forEach(ProcessHandle::destroyForcibly);
    server.onExit().join();
  }

  /** Runs rabbitmqctl. */
  public void control(List<String> arguments) throws IOException, InterruptedException {
    if (launch(
                Stream.concat(
                        Stream.of(SCRIPTS.resolve("rabbitmqctl").toString()), arguments.stream())
                    .toArray(String[]::new))
            .waitFor()
        != 0) {
      throw new IOException(arguments + " failed: " + Files.readString(folder.resolve("output")));
    }
  }

  private boolean listens() {
    try (Socket socket = new Socket(InetAddress.getLoopbackAddress(), port)) {
      return socket.isConnected();
    } catch (IOException notYet) {
      return false;
    }
  }

  private Process launch(String... command) throws IOException {
    ProcessBuilder builder =
        new ProcessBuilder(command)
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(Redirect.appendTo(folder.resolve("output").toFile()));
    builder.environment().putAll(variables);
    return builder.start();
  }

  @Override
  public void close() {
    kill();
    epmd.destroyForcibly().onExit().join();
  }
}
