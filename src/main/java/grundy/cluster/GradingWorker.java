package grundy.cluster;

import static java.util.Objects.requireNonNull;

import com.rabbitmq.client.Channel;
import com.rabbitmq.client.Connection;
import com.rabbitmq.client.Delivery;
import com.rabbitmq.client.ShutdownSignalException;
import grundy.cluster.Message.Cancel;
import grundy.cluster.Message.Hello;
import grundy.cluster.Message.Order;
import grundy.cluster.Message.Piece;
import grundy.cluster.Message.Reply;
import grundy.cluster.Message.Steps;
import grundy.engine.GraderPool;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.Shutdown;
import grundy.io.UnusableInputException;
import grundy.problem.Verdict;
import java.io.IOException;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Objects;
import java.util.Queue;
import java.util.UUID;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.RejectedExecutionException;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Takes jobs from the broker and grades them. A job is acknowledged only once the broker has its
 * result.
 */
public final class GradingWorker implements AutoCloseable {
  private static final long PROGRESS_MILLIS = 100;
  private static final int MAX_CANCELS = 1_000;

  /** A job in hand, with the progress that has not been sent yet. */
  private record Held(Order order, Channel channel, long tag, Queue<Event> progress) {}

  private record Consumers(Channel channel, List<String> tags) {}

  private final String id = UUID.randomUUID().toString();
  private final String name;
  private final String pool;
  private final GraderPool graders;
  private final ProblemStore problems;
  private final Consumer<String> notes;
  private final BrokerLink link;
  private final Peers clients = new Peers();
  private final ExecutorService slots;
  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(BrokerLink::daemon);
  private final IdentityHashMap<Held, Thread> running = new IdentityHashMap<>();
  private final Deque<String> cancelled = new ArrayDeque<>();
  private volatile @Nullable Consumers consumers;
  private volatile boolean stopping;

  /** It takes the jobs of clients of the same {@code pool} alone. */
  public GradingWorker(
      BrokerAddress address,
      String name,
      String pool,
      GraderPool graders,
      ProblemStore problems,
      Consumer<String> notes) {
    this.name = name;
    this.pool = pool;
    this.graders = graders;
    this.problems = problems;
    this.notes = notes;
    slots = Executors.newFixedThreadPool(graders.slots(), BrokerLink::daemon);
    link = new BrokerLink(address, name, this::setUp, notes);
    link.start();
    ScheduledFuture<?> unused =
        clock.scheduleWithFixedDelay(
            () -> sayHello(Queues.CLIENTS), 0, Peers.HELLO_MILLIS, TimeUnit.MILLISECONDS);
    unused =
        clock.scheduleWithFixedDelay(this::sendProgress, 0, PROGRESS_MILLIS, TimeUnit.MILLISECONDS);
  }

  private void setUp(Connection connection) throws IOException {
    Channel channel = connection.createChannel();
    Queues.declarePool(channel, pool);
    Channel inbox = connection.createChannel();
    BrokerLink.consume(inbox, Queues.declareInbox(inbox, id, Queues.WORKERS), false, this::receive);
    // The broker gives what this channel held to another worker, so finishing it would be wasted.
    channel.addShutdownListener(signal -> interrupt(held -> held.channel().equals(channel)));
    List<String> tags = new ArrayList<>();
    for (String queue :
        stopping ? List.<String>of() : List.of(Queues.suspects(pool), Queues.jobs(pool))) {
      channel.basicQos(queue.equals(Queues.jobs(pool)) ? graders.slots() : 1);
      tags.add(BrokerLink.consume(channel, queue, true, delivery -> accept(channel, delivery)));
    }
    consumers = new Consumers(channel, tags);
  }

  private void sayHello(String key) {
    link.tell(key, new Hello(id, name, pool, stopping ? 0 : graders.slots()));
  }

  private void receive(Delivery delivery) {
    try {
      Message message = Message.of(delivery);
      if (message instanceof Hello client && clients.hear(client)) {
        sayHello(Queues.inbox(client.id()));
        if (!client.pool().equals(pool)) {
          notes.accept(
              "This worker takes no job from "
                  + client.name()
                  + ": that is "
                  + client.pool()
                  + ", and this is "
                  + pool
                  + ".");
        }
      } else if (message instanceof Piece piece) {
        problems.receive(piece);
      } else if (message instanceof Cancel cancel) {
        cancel(cancel.id());
      }
    } catch (IOException ofAnotherVersion) {
      // The inbox takes only messages that may be lost.
    }
  }

  private void accept(Channel channel, Delivery delivery) throws IOException {
    long tag = delivery.getEnvelope().getDeliveryTag();
    try {
      Held held =
          new Held((Order) Message.of(delivery), channel, tag, new ConcurrentLinkedQueue<>());
      slots.execute(() -> work(held));
    } catch (IOException | ClassCastException noJob) {
      channel.basicReject(tag, false);
    } catch (RejectedExecutionException stopped) {
      // It goes back to the queue when the connection closes.
    }
  }

  private void work(Held held) {
    try {
      try {
        if (begin(held)) {
          reply(held, gradeUndisturbed(held));
        }
      } catch (InterruptedException cancelledOrDisconnected) {
        // Nobody waits for it, or the acknowledgement below fails and it is delivered again.
      } finally {
        end(held);
      }
      held.channel().basicAck(held.tag(), false);
    } catch (IOException | ShutdownSignalException e) {
      notes.accept(
          "The connection was lost with a job in hand, which the broker will deliver again.");
    }
  }

  /**
   * The signal that stops this worker may have been sent to its runs too, so a failure that came
   * with it is believed only if it comes again.
   */
  private Reply gradeUndisturbed(Held held) throws InterruptedException {
    Reply reply = grade(held);
    if (stopping && !passesAll(reply.result())) {
      reply = grade(held);
    }
    Shutdown.yieldIfBegun();
    return reply;
  }

  private static boolean passesAll(@Nullable GradeResult result) {
    return result != null
        && result.verdict() == Verdict.AC
        && result.cases().stream().allMatch(each -> each.verdict() == Verdict.AC);
  }

  private Reply grade(Held held) throws InterruptedException {
    Order order = held.order();
    try {
      if (!problems.provide(order, link, id)) {
        return new Reply(order.id(), name, null, null, null);
      }
    } catch (IOException | RuntimeException | Error e) {
      return fault(order, "the worker " + name + " cannot load the problem: " + Reasons.of(e));
    }
    try {
      return new Reply(
          order.id(), name, graders.grade(order.job(), held.progress()::add), null, null);
    } catch (UnusableInputException e) {
      return new Reply(order.id(), name, null, null, Reasons.of(e));
    } catch (RuntimeException | Error e) {
      return fault(order, Reasons.of(e));
    }
  }

  private Reply fault(Order order, String reason) {
    return new Reply(order.id(), name, null, reason, null);
  }

  private void reply(Held held, Reply reply) throws InterruptedException {
    sendProgress(held);
    try {
      // Once the channel is gone the grading may have been interrupted, and its result is not to be
      // trusted.
      while (held.channel().isOpen()
          && !link.store(Queues.DIRECT, Queues.results(held.order().client()), reply)) {
        Thread.sleep(Peers.HELLO_MILLIS);
      }
    } catch (JudgeFaultException tooLarge) {
      reply(held, fault(held.order(), Reasons.of(tooLarge)));
    }
  }

  private synchronized boolean begin(Held held) {
    running.put(held, Thread.currentThread());
    return held.channel().isOpen() && !cancelled.contains(held.order().id());
  }

  private synchronized void end(Held held) {
    running.remove(held);
    Thread.interrupted();
  }

  private synchronized void cancel(String order) {
    cancelled.addLast(order);
    if (cancelled.size() > MAX_CANCELS) {
      cancelled.removeFirst();
    }
    interrupt(held -> held.order().id().equals(order));
  }

  private synchronized void interrupt(Predicate<Held> which) {
    running.forEach(
        (held, thread) -> {
          if (which.test(held)) {
            thread.interrupt();
          }
        });
  }

  private void sendProgress() {
    List<Held> all;
    synchronized (this) {
      all = List.copyOf(running.keySet());
    }
    all.forEach(this::sendProgress);
  }

  private void sendProgress(Held held) {
    synchronized (held.progress()) {
      List<List<String>> steps =
          Stream.generate(held.progress()::poll)
              .takeWhile(Objects::nonNull)
              .map(Steps::of)
              .toList();
      if (!steps.isEmpty()) {
        link.tell(Queues.inbox(held.order().client()), new Steps(held.order().id(), steps));
      }
    }
  }

  /** Takes no more jobs, and returns when those in hand are done. */
  public void finish() throws InterruptedException {
    stopping = true;
    sayHello(Queues.CLIENTS);
    Consumers now = consumers;
    try {
      for (String tag : now == null ? List.<String>of() : now.tags()) {
        requireNonNull(now).channel().basicCancel(tag);
      }
    } catch (IOException | ShutdownSignalException e) {
      // Without a connection it holds nothing.
    }
    slots.shutdown();
    slots.awaitTermination(1, TimeUnit.DAYS);
  }

  /** What is still in hand goes back to the broker. */
  @Override
  public void close() {
    clock.shutdownNow();
    link.close();
    slots.shutdownNow();
  }
}
