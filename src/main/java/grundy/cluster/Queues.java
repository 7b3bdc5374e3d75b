package grundy.cluster;

import com.rabbitmq.client.Channel;
import java.io.IOException;
import java.util.Map;
import java.util.UUID;

/**
 * What Grundy keeps in a broker. Every name starts with "grundy.".
 *
 * <p>A job is published to its pool with its client's id as the routing key. One that two workers
 * in turn have died with moves to the pool's suspects, of which a worker holds one at a time, so
 * that it takes no other job down with it. After three more deaths it is dead-lettered, to its
 * client and to the queue {@link #DEAD}.
 *
 * <p>Jobs and results are in quorum queues. Progress, announcements and pieces of problems go to a
 * queue that each connection has to itself, and may be lost.
 */
final class Queues {
  static final String DIRECT = "grundy.direct";
  static final String DEAD = "grundy.dead";

  /** The routing keys that reach every worker, and every client. */
  static final String WORKERS = "workers";

  static final String CLIENTS = "clients";

  private static final int REDELIVERIES = 1;
  private static final int SUSPECT_REDELIVERIES = 2;
  static final int MAX_TRIES = REDELIVERIES + SUSPECT_REDELIVERIES + 2;

  private static final int MAX_DEAD = 100;

  /** The results of a client that was killed are dropped after a day. */
  private static final int UNUSED_MILLIS = 86_400_000;

  private Queues() {}

  static String jobs(String pool) {
    return "grundy.jobs." + pool;
  }

  static String suspects(String pool) {
    return "grundy.suspects." + pool;
  }

  static String results(String client) {
    return "grundy.results." + client;
  }

  /** The queue, and the routing key, of one client or worker. */
  static String inbox(String id) {
    return "grundy.inbox." + id;
  }

  static void declarePool(Channel channel, String pool) throws IOException {
    channel.exchangeDeclare(DIRECT, "direct", true);
    channel.exchangeDeclare(DEAD, "topic", true);
    channel.queueDeclare(
        DEAD, true, false, false, Map.of("x-queue-type", "quorum", "x-max-length", MAX_DEAD));
    channel.queueBind(DEAD, DEAD, "#");
    declareStage(channel, suspects(pool), SUSPECT_REDELIVERIES, DEAD);
    declareStage(channel, jobs(pool), REDELIVERIES, suspects(pool));
  }

  private static void declareStage(Channel channel, String name, int redeliveries, String next)
      throws IOException {
    channel.exchangeDeclare(name, "fanout", true);
    channel.queueDeclare(
        name,
        true,
        false,
        false,
        Map.of(
            "x-queue-type",
            "quorum",
            "x-delivery-limit",
            redeliveries,
            "x-dead-letter-exchange",
            next,
            // Without these two, a dead letter may be lost on its way.
            "x-dead-letter-strategy",
            "at-least-once",
            "x-overflow",
            "reject-publish"));
    channel.queueBind(name, name, "");
  }

  static void declareResults(Channel channel, String client) throws IOException {
    channel.queueDeclare(
        results(client),
        true,
        false,
        false,
        Map.of("x-queue-type", "quorum", "x-expires", UNUSED_MILLIS));
    channel.queueBind(results(client), DIRECT, results(client));
    channel.queueBind(results(client), DEAD, client);
  }

  /**
   * The queue has a new name each time, since the broker may not have noticed that the last
   * connection is gone.
   */
  static String declareInbox(Channel channel, String id, String group) throws IOException {
    String queue = inbox(UUID.randomUUID().toString());
    channel.queueDeclare(queue, false, true, true, Map.of("x-queue-type", "classic"));
    channel.queueBind(queue, DIRECT, inbox(id));
    channel.queueBind(queue, DIRECT, group);
    return queue;
  }
}
