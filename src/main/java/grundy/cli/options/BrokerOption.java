package grundy.cli.options;

import static java.util.Objects.requireNonNullElse;

import grundy.cli.console.Console;
import grundy.cluster.BrokerAddress;
import grundy.cluster.BrokerPool;
import grundy.cluster.Shipment;
import grundy.io.Bytes;
import grundy.io.UnusableInputException;
import grundy.store.cache.OwnJar;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The flag --broker, and what a client and a worker say of themselves there. */
public final class BrokerOption {
  @Option(
      names = "--broker",
      paramLabel = "URI",
      description =
          "The RabbitMQ broker of the workers, as amqp://… or amqps://…; GRUNDY_BROKER by default.")
  private @Nullable String uri;

  public boolean isGiven(Console console) {
    return uri != null || !console.variable("GRUNDY_BROKER").isBlank();
  }

  public BrokerAddress address(Console console) {
    if (!isGiven(console)) {
      throw new UnusableInputException("name the broker, with --broker URI or GRUNDY_BROKER");
    }
    return new BrokerAddress(requireNonNullElse(uri, console.variable("GRUNDY_BROKER")));
  }

  /** Null without a broker. The caller closes it. */
  public @Nullable BrokerPool open(Console console, JudgeOptions judging) {
    return !isGiven(console)
        ? null
        : new BrokerPool(
            address(console),
            name(),
            pool(console),
            new Shipment.Flags(judging.encoding(), judging.ofFolder(console)),
            console::note);
  }

  /** The host and the process. */
  public static String name() {
    Path host = Path.of("/proc/sys/kernel/hostname");
    return (Files.isReadable(host) ? Bytes.of(host).text().strip() : "grundy")
        + ":"
        + ProcessHandle.current().pid();
  }

  /** Whatever could change a verdict. A checkout's code changes without a new version number. */
  public static String pool(Console console) {
    try {
      Optional<OwnJar> jar = console.fastStart().jar();
      return "grundy-"
          + Console.version()
          + (jar.isEmpty() ? "" : "-" + jar.get().fingerprint().substring(0, 8))
          + "-jdk"
          + Runtime.version().feature();
    } catch (IOException e) {
      throw new UncheckedIOException(e);
    }
  }
}
