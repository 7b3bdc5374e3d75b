package grundy.web.http;

import java.util.HashMap;
import java.util.Map;

/** Counts what each sender does in a minute. */
public final class RateLimit {
  private static final long MINUTE_NANOS = 60_000_000_000L;

  /** Keeps a flood from many addresses from filling the memory. Further senders count as one. */
  private static final int MAX_SENDERS = 50_000;

  private final int most;
  private final String refusal;
  private final Map<String, Integer> counts = new HashMap<>();
  private long start = System.nanoTime();

  public RateLimit(int most, String what) {
    this.most = most;
    this.refusal = "That is over " + most + " " + what + " in a minute. Wait a little.";
  }

  /** Throws a {@link Refusal} once the sender is past the limit. */
  public synchronized void count(String sender) {
    if (System.nanoTime() - start > MINUTE_NANOS) {
      start = System.nanoTime();
      counts.clear();
    }
    if (counts.merge(counts.size() < MAX_SENDERS ? sender : "", 1, Integer::sum) > most) {
      throw new Refusal(Refusal.QUEUE_FULL, refusal);
    }
  }
}
