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
import grundy.cluster.Message.PieceRequest;
import grundy.cluster.Message.Reply;
import grundy.cluster.Message.Steps;
import grundy.engine.GraderPool;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.engine.judge.ResultBuilder;
import grundy.io.JudgeFaultException;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import grundy.problem.Problem;
import java.io.IOException;
import java.nio.ByteBuffer;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executors;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.ScheduledFuture;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicInteger;
import java.util.function.Consumer;
import org.apache.commons.io.IOUtils;
import org.jspecify.annotations.Nullable;

/**
 * The graders behind a broker. A grading waits for as long as it takes the broker and a worker to
 * come.
 */
public final class BrokerPool implements GraderPool, AutoCloseable {
  private static final long LOOK_AGAIN_MILLIS = 500;
  private static final int RESULTS_PREFETCH = 256;

  private final String id = UUID.randomUUID().toString();
  private final String name;
  private final String pool;
  private final Shipment.Flags flags;
  private final BrokerLink link;
  private final Peers workers = new Peers();
  private final Map<String, Problem> problems = new ConcurrentHashMap<>();
  private final Map<String, Shipment> shipments = new ConcurrentHashMap<>();
  private final Map<String, FileChannel> zips = new ConcurrentHashMap<>();

  /** By the order's id. What comes for any other, such as a second result, is dropped. */
  private final Map<String, BlockingQueue<Message>> awaited = new HashMap<>();

  /** Rises when the broker has lost the results' queue, and so perhaps the jobs. */
  private final AtomicInteger losses = new AtomicInteger();

  private final ScheduledExecutorService clock =
      Executors.newSingleThreadScheduledExecutor(BrokerLink::daemon);
  private volatile @Nullable Channel resultsChannel;

  /** Only workers of the same {@code pool} take its jobs. */
  public BrokerPool(
      BrokerAddress address,
      String name,
      String pool,
      Shipment.Flags flags,
      Consumer<String> notes) {
    this.name = name;
    this.pool = pool;
    this.flags = flags;
    link = new BrokerLink(address, name, this::setUp, notes);
    link.start();
    ScheduledFuture<?> unused =
        clock.scheduleWithFixedDelay(this::sayHello, 0, Peers.HELLO_MILLIS, TimeUnit.MILLISECONDS);
  }

  private void setUp(Connection connection) throws IOException {
    try {
      connection.createChannel().queueDeclarePassive(Queues.results(id));
    } catch (IOException missing) {
      if (!BrokerAddress.reasonOf(missing).contains("NOT_FOUND")) {
        throw missing;
      }
      losses.incrementAndGet();
    }
    Channel channel = connection.createChannel();
    Queues.declarePool(channel, pool);
    Queues.declareResults(channel, id);
    channel.basicQos(RESULTS_PREFETCH);
    BrokerLink.consume(
        channel,
        Queues.results(id),
        true,
        delivery -> {
          receive(delivery);
          channel.basicAck(delivery.getEnvelope().getDeliveryTag(), false);
        });
    resultsChannel = channel;
    Channel inbox = connection.createChannel();
    BrokerLink.consume(inbox, Queues.declareInbox(inbox, id, Queues.CLIENTS), false, this::receive);
  }

  private void sayHello() {
    link.tell(Queues.WORKERS, new Hello(id, name, pool, 0));
  }

  private void receive(Delivery delivery) {
    try {
      Message message = Message.of(delivery);
      if (message instanceof Hello hello) {
        if (workers.hear(hello)) {
          wake();
        }
      } else if (message instanceof PieceRequest request) {
        sendPiece(request);
      } else if (message instanceof Steps steps) {
        pass(steps.id(), steps);
      } else if (message instanceof Reply reply) {
        pass(reply.id(), reply);
      } else if (message instanceof Order dead) {
        pass(
            dead.id(),
            new Reply(
                dead.id(),
                "",
                null,
                Queues.MAX_TRIES + " workers in turn were lost while they held this submission",
                null));
      }
    } catch (IOException notOurs) {
      // A worker that lacks a piece asks again.
    }
  }

  private synchronized void pass(String order, Message message) {
    Optional.ofNullable(awaited.get(order)).ifPresent(queue -> queue.add(message));
  }

  private synchronized void wake() {
    notifyAll();
  }

  private void sendPiece(PieceRequest request) throws IOException {
    FileChannel zip = zips.get(request.digest());
    if (zip != null && request.offset() >= 0) {
      ByteBuffer piece = ByteBuffer.allocate(Shipment.PIECE_BYTES);
      zip.read(piece, request.offset());
      link.tell(
          Queues.inbox(request.worker()),
          new Piece(
              request.digest(), request.offset(), Arrays.copyOf(piece.array(), piece.position())));
    }
  }

  /**
   * A problem of the user's own is packed now, so that later edits of its files reach no worker.
   */
  @Override
  public void add(Problem problem) {
    if (problem.files().isPresent() && !shipments.containsKey(problem.key())) {
      try {
        Path zip = Files.createTempFile("grundy-problem-", ".zip");
        try {
          Shipment shipment = Shipment.pack(problem, flags, zip);
          zips.put(shipment.digest(), FileChannel.open(zip));
          shipments.put(problem.key(), shipment);
        } finally {
          // It stays readable while it is open, and no way of ending leaves it behind.
          Files.delete(zip);
        }
      } catch (IOException e) {
        throw new JudgeFaultException(
            "cannot pack " + problem.name() + " for the workers: " + Reasons.of(e), e);
      }
    }
    problems.put(problem.key(), problem);
  }

  @Override
  public GradeResult grade(Job job, Consumer<Event> listener) throws InterruptedException {
    Order order = new Order(UUID.randomUUID().toString(), id, job, shipments.get(job.problem()));
    Problem problem = requireNonNull(problems.get(job.problem()), job.problem());
    BlockingQueue<Message> incoming = admit(order);
    try {
      Reply reply = await(order, incoming, listener);
      if (reply.wrongCall() != null) {
        throw new UnusableInputException(reply.wrongCall());
      }
      ResultBuilder result =
          reply.result() != null
              ? reply.result().toBuilder()
              : GradeResult.builder(problem, job).fault(requireNonNull(reply.fault()));
      return result.worker(reply.worker().isEmpty() ? null : reply.worker()).build();
    } catch (JudgeFaultException | IOException e) {
      return GradeResult.builder(problem, job).fault(Reasons.of(e)).build();
    } catch (InterruptedException e) {
      link.tell(Queues.WORKERS, new Cancel(order.id()));
      throw e;
    } finally {
      release(order);
    }
  }

  /** Keeps the broker's queue short, so that one client's backlog holds up no other's jobs. */
  private synchronized BlockingQueue<Message> admit(Order order) throws InterruptedException {
    while (awaited.size() > slots() * 3 / 2) {
      wait(Peers.HELLO_MILLIS);
    }
    BlockingQueue<Message> incoming = new LinkedBlockingQueue<>();
    awaited.put(order.id(), incoming);
    return incoming;
  }

  private synchronized void release(Order order) {
    awaited.remove(order.id());
    notifyAll();
  }

  private Reply await(Order order, BlockingQueue<Message> incoming, Consumer<Event> listener)
      throws InterruptedException, IOException {
    for (int sentAt = -1; ; ) {
      int now = losses.get();
      if (sentAt != now && link.store(Queues.jobs(pool), id, order)) {
        sentAt = now;
      }
      Message next = incoming.poll(LOOK_AGAIN_MILLIS, TimeUnit.MILLISECONDS);
      if (next instanceof Steps steps) {
        steps.events().forEach(listener);
      } else if (next instanceof Reply reply) {
        if (reply.result() != null || reply.fault() != null || reply.wrongCall() != null) {
          return reply;
        }
        sentAt = -1;
      }
    }
  }

  @Override
  public int slots() {
    return workers.all().stream()
        .filter(each -> each.pool().equals(pool))
        .mapToInt(Hello::slots)
        .sum();
  }

  @Override
  public List<String> machines() {
    return workers.all().stream()
        .map(
            each ->
                each.name()
                    + (!each.pool().equals(pool)
                        ? " takes no job, since it is " + each.pool() + " and this is " + pool
                        : each.slots() == 0
                            ? " is stopping"
                            : ", " + Words.count(each.slots(), "grading") + " at once"))
        .sorted()
        .toList();
  }

  @Override
  public Optional<String> obstacle() {
    boolean any = workers.all().stream().anyMatch(each -> each.pool().equals(pool));
    return link.trouble()
        .or(
            () ->
                any
                    ? Optional.empty()
                    : Optional.of(
                        "Waiting for a worker: none that is "
                            + pool
                            + " is connected to the broker."));
  }

  Optional<String> alarm() {
    return link.alarm();
  }

  @Override
  public void close() {
    clock.shutdownNow();
    try {
      Channel channel = resultsChannel;
      if (channel != null && alarm().isEmpty()) {
        channel.queueDelete(Queues.results(id));
      }
    } catch (IOException | ShutdownSignalException e) {
      // The queue expires by itself.
    }
    link.close();
    zips.values().forEach(IOUtils::closeQuietly);
  }
}
