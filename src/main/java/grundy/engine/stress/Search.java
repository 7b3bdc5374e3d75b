package grundy.engine.stress;

import grundy.engine.judge.Failure;
import grundy.engine.stress.Inputs.Drawn;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Makes the runs of a plan, several at once, to the result that making them in order gives. */
final class Search {
  private static final long EVENT_MILLIS = 100;

  /** How one run ended: with neither a failure nor a fault if it passed. */
  private record Run(int games, @Nullable Failure failure, @Nullable Throwable fault) {}

  private final StressPlan plan;
  private final Consumer<StressEvent> listener;
  private final NavigableMap<Long, Thread> running = new TreeMap<>();

  /** Runs that ended before an earlier one did. */
  private final NavigableMap<Long, Run> early = new TreeMap<>();

  private long startNanos;
  private long next;
  private long end;
  private long runs;
  private long games;
  private long millis;
  private long announcedMillis;
  private Run latest = new Run(0, null, null);

  Search(StressPlan plan, Consumer<StressEvent> listener) {
    this.plan = plan;
    this.listener = listener;
    this.end = plan.runs();
  }

  /** Gives each station a thread, and returns the first failure. */
  @Nullable Failure run(List<StressWorker> stations) throws InterruptedException {
    startNanos = System.nanoTime();
    listener.accept(new StressEvent.Searching(0, 0, 0));
    List<Thread> workers = new ArrayList<>();
    for (StressWorker station : stations) {
      Thread worker = new Thread(() -> work(station), "grundy-stress");
      worker.setDaemon(true);
      worker.start();
      workers.add(worker);
    }
    InterruptedException interrupt = null;
    for (Thread worker : workers) {
      while (worker.isAlive()) {
        try {
          worker.join(EVENT_MILLIS);
          announce();
        } catch (InterruptedException e) {
          interrupt = e;
          endAt(0);
        } catch (RuntimeException listenerFailed) {
          endAt(0);
          throw listenerFailed;
        }
      }
    }
    if (interrupt != null) {
      throw interrupt;
    }
    return conclude();
  }

  private void work(StressWorker station) {
    for (long run = claim(); run >= 0; run = claim()) {
      try {
        Drawn drawn = station.draw(run);
        finish(run, new Run(drawn.games(), station.attempt(drawn).orElse(null), null));
      } catch (InterruptedException outdated) {
        finish(run, new Run(0, null, new CancellationException("a run was interrupted")));
      } catch (RuntimeException | Error e) {
        finish(run, new Run(0, null, e));
      }
    }
  }

  /** A run that has started is seen out, since the slow one may be the failure. */
  private synchronized long claim() {
    if (next >= end || (next > 0 && elapsedMillis() >= plan.millis())) {
      return -1;
    }
    running.put(next, Thread.currentThread());
    return next++;
  }

  private synchronized void finish(long number, Run run) {
    running.remove(number);
    if (number >= end) {
      return;
    }
    if (run.failure() != null || run.fault() != null) {
      endAt(number + 1);
    }
    early.put(number, run);
    for (Run due; runs < end && (due = early.remove(runs)) != null; runs++) {
      games += due.games();
      latest = due;
    }
    millis = elapsedMillis();
  }

  private synchronized void endAt(long run) {
    end = Math.min(end, run);
    running.tailMap(run, true).values().forEach(Thread::interrupt);
  }

  private void announce() {
    long now = elapsedMillis();
    if (now - announcedMillis >= EVENT_MILLIS) {
      announcedMillis = now;
      listener.accept(new StressEvent.Searching(runs(), games(), now));
    }
  }

  private synchronized @Nullable Failure conclude() {
    if (latest.fault() instanceof RuntimeException e) {
      throw e;
    } else if (latest.fault() instanceof Error e) {
      throw e;
    }
    return latest.failure();
  }

  synchronized long runs() {
    return runs;
  }

  synchronized long games() {
    return games;
  }

  /** Up to the end of the last run that counts. */
  synchronized long millis() {
    return millis;
  }

  private long elapsedMillis() {
    return (System.nanoTime() - startNanos) / 1_000_000;
  }
}
