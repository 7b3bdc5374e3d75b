package grundy.engine.judge;

import grundy.io.Threads;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.BooleanSupplier;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Makes numbered runs on several threads, to the result that making them in order gives. A run that
 * comes after the last one that counts is interrupted, and what it found or threw is dropped.
 */
public final class OrderedRuns<T> {
  private static final long TICK_MILLIS = 100;

  /** Makes one run at a time, on a thread of its own. */
  public interface Lane<T> {
    T run(long number) throws InterruptedException;
  }

  /** About what a lane spends on starting a JVM and warming it. */
  private static final long LANE_COST_MILLIS = 400;

  private final Predicate<T> inOrder;
  private final NavigableMap<Long, Thread> running = new TreeMap<>();
  private final Map<Long, T> early = new HashMap<>();
  private BooleanSupplier mayStart = () -> true;
  private int firstLanes = Integer.MAX_VALUE;
  private long next;
  private long end;
  private long delivered;
  private @Nullable Throwable thrown;

  /**
   * {@code inOrder} takes each result under this object's lock, and says whether the next counts.
   */
  public OrderedRuns(long count, Predicate<T> inOrder) {
    this.end = count;
    this.inOrder = inOrder;
  }

  /** After the first, a run starts only while this holds. Those that have started are seen out. */
  public OrderedRuns<T> startingWhile(BooleanSupplier condition) {
    mayStart = condition;
    return this;
  }

  /** Only so many lanes start at once. The others join when enough work is left to pay for them. */
  public OrderedRuns<T> startingWith(int lanes) {
    firstLanes = Math.max(1, lanes);
    return this;
  }

  /** Calls {@code tick} under this object's lock while it waits, and throws what a run threw. */
  public void run(List<? extends Lane<T>> lanes, Runnable tick) throws InterruptedException {
    List<Thread> threads = new ArrayList<>();
    long start = System.nanoTime();
    lanes.stream()
        .limit(firstLanes)
        .forEach(lane -> threads.add(Threads.start("runs", () -> work(lane))));
    for (int at = 0; at < threads.size(); at++) {
      while (threads.get(at).isAlive()) {
        try {
          threads.get(at).join(TICK_MILLIS);
          synchronized (this) {
            tick.run();
          }
          if (threads.size() < lanes.size()
              && needsMoreLanes((System.nanoTime() - start) / 1_000_000)) {
            lanes
                .subList(threads.size(), lanes.size())
                .forEach(lane -> threads.add(Threads.start("runs", () -> work(lane))));
          }
        } catch (InterruptedException | RuntimeException e) {
          fail(-1, e);
        }
      }
    }
    rethrow();
  }

  /** The first runs are slow in any JVM, and say little about the rest. */
  private synchronized boolean needsMoreLanes(long millis) {
    return millis > LANE_COST_MILLIS / 2
        && (double) millis * (end - next) / Math.max(1, next) > LANE_COST_MILLIS;
  }

  private void work(Lane<T> lane) {
    for (long number = claim(); number >= 0; number = claim()) {
      try {
        finish(number, lane.run(number));
      } catch (InterruptedException | RuntimeException | Error e) {
        fail(number, e);
      }
    }
  }

  private synchronized long claim() {
    if (next >= end || (next > 0 && !mayStart.getAsBoolean())) {
      return -1;
    }
    running.put(next, Thread.currentThread());
    return next++;
  }

  private synchronized void finish(long number, T result) {
    running.remove(number);
    early.put(number, result);
    for (T due; delivered < end && (due = early.remove(delivered)) != null; delivered++) {
      if (!inOrder.test(due)) {
        thrown = null;
        endAt(delivered + 1);
      }
    }
  }

  private synchronized void fail(long number, Throwable cause) {
    running.remove(number);
    if (number < end) {
      thrown = cause;
      endAt(number);
    }
  }

  private void endAt(long number) {
    end = number;
    running.tailMap(number, true).values().forEach(Thread::interrupt);
  }

  private synchronized void rethrow() throws InterruptedException {
    if (thrown instanceof InterruptedException e) {
      throw e;
    } else if (thrown instanceof RuntimeException e) {
      throw e;
    } else if (thrown instanceof Error e) {
      throw e;
    }
  }
}
