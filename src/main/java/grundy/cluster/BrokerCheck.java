package grundy.cluster;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.ShutdownSignalException;
import grundy.formats.ReadOptions;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.TimeoutException;

/** Tries what a server and a worker need of a broker, for {@code grundy doctor}. */
public final class BrokerCheck {
  /**
   * What was found.
   *
   * @param queued jobs that no worker holds
   * @param dead jobs that were given up, of which the broker keeps the last hundred
   */
  public record Findings(String version, long queued, long dead, int slots, List<String> workers) {}

  private BrokerCheck() {}

  /** Throws an {@link UnusableInputException} that names the cause and the cure. */
  public static Findings of(BrokerAddress address, String name, String pool)
      throws InterruptedException {
    Shipment.Flags flags = new Shipment.Flags(Encoding.DETECT, ReadOptions.OfFolder.PLAIN);
    try (Connection connection = address.connect(name);
        BrokerPool client = new BrokerPool(address, name, pool, flags, note -> {})) {
      Thread.sleep(Peers.HELLO_MILLIS + 500);
      Optional<String> alarm = client.alarm();
      if (alarm.isPresent()) {
        throw new UnusableInputException(
            "cannot use the broker at "
                + address
                + ": "
                + alarm.get()
                + "; free some on its machine, and see rabbitmq-diagnostics alarms");
      }
      Channel channel = connection.createChannel();
      return new Findings(
          String.valueOf(connection.getServerProperties().get("version")),
          channel.messageCount(Queues.jobs(pool)) + channel.messageCount(Queues.suspects(pool)),
          channel.messageCount(Queues.DEAD),
          client.slots(),
          client.machines());
    } catch (IOException | TimeoutException | ShutdownSignalException e) {
      throw address
          .refusal(e)
          .orElseGet(
              () ->
                  new UnusableInputException(
                      "the broker at "
                          + address
                          + " does not answer: "
                          + BrokerAddress.reasonOf(e)
                          + "; check that it runs, and the host and the port"));
    }
  }
}
