package grundy.cluster;

import grundy.cluster.Message.Hello;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;

/** The workers that a client has heard from lately, or the clients that a worker has. */
final class Peers {
  static final long HELLO_MILLIS = 2_000;
  private static final long SILENCE_NANOS = 4 * HELLO_MILLIS * 1_000_000;

  private record Heard(Hello hello, long nanos) {}

  private final Map<String, Heard> byId = new ConcurrentHashMap<>();

  /** Returns whether it is new. */
  boolean hear(Hello hello) {
    return byId.put(hello.id(), new Heard(hello, System.nanoTime())) == null;
  }

  List<Hello> all() {
    byId.values().removeIf(heard -> System.nanoTime() - heard.nanos() > SILENCE_NANOS);
    return byId.values().stream().map(Heard::hello).toList();
  }
}
