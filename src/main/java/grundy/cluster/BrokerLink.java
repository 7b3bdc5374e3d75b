package grundy.cluster;

import com.rabbitmq.client.AMQP;
import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import grundy.io.JudgeFaultException;
import grundy.io.Threads;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.IOException;
import java.util.Optional;
import java.util.Queue;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.TimeoutException;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * A connection to the broker that is made again whenever it is lost. Safe to share between threads.
 */
final class BrokerLink implements AutoCloseable {
  private static final long RETRY_MILLIS = 1_000;
  private static final long CONFIRM_MILLIS = 60_000;
  private static final int CLOSE_MILLIS = 2_000;
  private static final int PERSISTENT = 2;

  /** Declares and consumes, on each new connection. */
  interface SetUp {
    void on(Connection connection) throws IOException;
  }

  /** Takes a delivery on the channel's own thread. */
  interface Receiver {
    void take(Delivery delivery) throws IOException;
  }

  /** {@code alarm} holds the broker's reason while it reads nothing from this connection. */
  private record Session(
      Connection connection,
      Channel plain,
      Queue<Channel> confirming,
      AtomicReference<String> alarm) {
    boolean isBlocked() {
      return !"".equals(alarm.get());
    }
  }

  private final BrokerAddress address;
  private final String name;
  private final SetUp setUp;
  private final Consumer<String> notes;
  private final Thread keeper = daemon(this::keepConnected);
  private volatile @Nullable Session session;
  private volatile String trouble = "";

  BrokerLink(BrokerAddress address, String name, SetUp setUp, Consumer<String> notes) {
    this.address = address;
    this.name = name;
    this.setUp = setUp;
    this.notes = notes;
  }

  static Thread daemon(Runnable task) {
    return Threads.unstarted("broker", task);
  }

  /** Tries once, and throws an {@link UnusableInputException} if trying again is pointless. */
  void start() {
    Optional<UnusableInputException> refusal = connect().flatMap(address::refusal);
    if (refusal.isPresent()) {
      throw refusal.get();
    }
    keeper.start();
  }

  /** Why nothing can be sent, as a sentence. */
  Optional<String> trouble() {
    Optional<String> reason =
        open() != null
            ? alarm()
            : Optional.of(trouble.isEmpty() ? "the connection was lost" : trouble);
    return reason.map(
        why -> "Waiting for the broker at " + address + ": " + Words.sentenceEnd(why));
  }

  /** Present while the broker lacks memory or disk. It says so only once something is sent. */
  Optional<String> alarm() {
    return Optional.ofNullable(open())
        .map(now -> now.alarm().get())
        .filter(reason -> !reason.isEmpty())
        .map(reason -> "it is " + reason + ", and takes no messages until that alarm clears");
  }

  private @Nullable Session open() {
    Session now = session;
    return now != null && now.connection().isOpen() ? now : null;
  }

  private void keepConnected() {
    try {
      for (String said = ""; ; Thread.sleep(RETRY_MILLIS)) {
        if (open() == null) {
          connect();
        }
        String now = trouble().orElse("");
        if (!now.equals(said)) {
          notes.accept(now.isEmpty() ? "The broker answers." : now);
        }
        said = now;
      }
    } catch (InterruptedException closing) {
      drop(session);
    }
  }

  private Optional<Exception> connect() {
    Connection connection = null;
    try {
      connection = address.connect(name);
      AtomicReference<String> alarm = new AtomicReference<>("");
      connection.addBlockedListener(alarm::set, () -> alarm.set(""));
      Session next =
          new Session(connection, connection.createChannel(), new ConcurrentLinkedQueue<>(), alarm);
      setUp.on(connection);
      session = next;
      trouble = "";
      return Optional.empty();
    } catch (IOException | TimeoutException | ShutdownSignalException e) {
      if (connection != null) {
        connection.abort(CLOSE_MILLIS);
      }
      trouble = BrokerAddress.reasonOf(e);
      return Optional.of(e);
    }
  }

  /**
   * Consumes until the connection ends. If the broker ends the consumer alone, all is set up anew.
   */
  static String consume(Channel channel, String queue, boolean acknowledges, Receiver receiver)
      throws IOException {
    Runnable reconnect = () -> daemon(() -> channel.getConnection().abort(CLOSE_MILLIS)).start();
    return channel.basicConsume(
        queue,
        !acknowledges,
        (tag, delivery) -> receiver.take(delivery),
        tag -> reconnect.run(),
        (tag, signal) -> reconnect.run());
  }

  /** Sends what may be lost. */
  void tell(String key, Message message) {
    Session now = open();
    try {
      if (now != null && !now.isBlocked()) {
        now.plain().basicPublish(Queues.DIRECT, key, properties(message).build(), message.body());
      }
    } catch (IOException | ShutdownSignalException e) {
      drop(now);
    }
  }

  /**
   * Returns whether the broker has it on its disk. If not, it may arrive all the same.
   *
   * @throws JudgeFaultException if it is too large for a broker
   */
  boolean store(String exchange, String key, Message message) throws InterruptedException {
    Session now = open();
    if (now == null || now.isBlocked()) {
      return false;
    }
    Channel channel = now.confirming().poll();
    try {
      byte[] body = message.body();
      if (body.length > Message.MAX_BYTES) {
        throw new JudgeFaultException(
            "the job or its result is over 15 MiB, which a broker does not carry");
      }
      if (channel == null) {
        channel = now.connection().createChannel();
        channel.confirmSelect();
      }
      channel.basicPublish(
          exchange, key, properties(message).deliveryMode(PERSISTENT).build(), body);
      return isConfirmed(now, channel);
    } catch (IOException | TimeoutException | ShutdownSignalException e) {
      // The library reports an interrupt during a request as one of these.
      if (Thread.interrupted() || e.getCause() instanceof InterruptedException) {
        throw new InterruptedException();
      }
      if (!now.isBlocked()) {
        drop(now);
      }
      return false;
    } finally {
      if (channel != null && channel.isOpen()) {
        now.confirming().add(channel);
      }
    }
  }

  /** Outwaits an alarm, since a worker that connected anew would count as lost with its jobs. */
  private static boolean isConfirmed(Session now, Channel channel)
      throws InterruptedException, TimeoutException {
    while (true) {
      try {
        return channel.waitForConfirms(CONFIRM_MILLIS);
      } catch (TimeoutException e) {
        if (!now.isBlocked()) {
          throw e;
        }
      }
    }
  }

  private static AMQP.BasicProperties.Builder properties(Message message) {
    return new AMQP.BasicProperties.Builder()
        .type(message.getClass().getSimpleName())
        .contentType("application/json")
        .contentEncoding("gzip");
  }

  private static void drop(@Nullable Session lost) {
    if (lost != null) {
      lost.connection().abort(CLOSE_MILLIS);
    }
  }

  @Override
  public void close() {
    keeper.interrupt();
    drop(session);
  }
}
