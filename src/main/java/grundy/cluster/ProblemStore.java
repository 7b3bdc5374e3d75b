package grundy.cluster;

import grundy.cluster.Message.Order;
import grundy.cluster.Message.Piece;
import grundy.cluster.Message.PieceRequest;
import grundy.engine.judge.Grader;
import grundy.io.Bytes;
import grundy.io.Digest;
import grundy.io.JudgeFaultException;
import grundy.io.Words;
import grundy.problem.Problem;
import java.io.File;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileTime;
import java.time.Duration;
import java.time.Instant;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.BlockingQueue;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.LinkedBlockingQueue;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import java.util.function.LongConsumer;
import java.util.stream.Stream;

/**
 * A worker's problems. It fetches each once from its client, checks it, and keeps the ZIP for the
 * next start.
 */
public final class ProblemStore {
  private static final long PIECE_WAIT_SECONDS = 5;
  private static final int MAX_SILENT_TRIES = 3;
  private static final Duration KEPT_UNUSED = Duration.ofDays(30);

  /** Makes problems as the worker's command line would. */
  public interface Reader {
    Problem builtIn(String id);

    Problem read(Path zip, Shipment shipment) throws InterruptedException;
  }

  private final Path cache;
  private final Reader reader;
  private final Grader grader;
  private final Consumer<String> notes;
  private final Set<String> ready = ConcurrentHashMap.newKeySet();
  private final Map<String, ReentrantLock> turns = new ConcurrentHashMap<>();
  private final Map<String, BlockingQueue<Piece>> arriving = new ConcurrentHashMap<>();

  public ProblemStore(Path cache, Reader reader, Grader grader, Consumer<String> notes) {
    this.cache = cache;
    this.reader = reader;
    this.grader = grader;
    this.notes = notes;
  }

  void receive(Piece piece) {
    Optional.ofNullable(arriving.get(piece.digest())).ifPresent(queue -> queue.add(piece));
  }

  /** Makes the order's problem known to the grader. False if the client does not send it. */
  boolean provide(Order order, BrokerLink link, String worker)
      throws IOException, InterruptedException {
    String key = order.job().problem();
    Shipment shipment = order.problem();
    ReentrantLock turn =
        turns.computeIfAbsent(
            shipment == null ? key : shipment.digest(), unused -> new ReentrantLock());
    turn.lockInterruptibly();
    try {
      if (ready.contains(key)) {
        return true;
      }
      if (shipment != null
          && !fetch(
              shipment,
              offset ->
                  link.tell(
                      Queues.inbox(order.client()),
                      new PieceRequest(worker, shipment.digest(), offset)))) {
        return false;
      }
      Problem problem =
          shipment == null ? reader.builtIn(key) : reader.read(zipOf(shipment), shipment);
      if (!problem.key().equals(key)) {
        throw new JudgeFaultException(
            "the worker reads the problem's files differently from the machine that sent them");
      }
      grader.add(problem);
      ready.add(key);
      return true;
    } finally {
      turn.unlock();
    }
  }

  private Path zipOf(Shipment shipment) {
    if (!shipment.digest().matches("\\p{XDigit}{64}")) {
      throw new JudgeFaultException("a problem's digest is malformed");
    }
    return cache.resolve(shipment.digest() + ".zip");
  }

  private boolean fetch(Shipment shipment, LongConsumer ask)
      throws IOException, InterruptedException {
    Path zip = zipOf(shipment);
    if (Files.exists(zip) && isWhole(zip, shipment)) {
      Files.setLastModifiedTime(zip, FileTime.from(Instant.now()));
      return true;
    }
    dropUnused();
    Path part = Files.createTempFile(cache, "part-", "");
    BlockingQueue<Piece> pieces = new LinkedBlockingQueue<>();
    arriving.put(shipment.digest(), pieces);
    try {
      try (OutputStream out = Files.newOutputStream(part)) {
        int silent = 0;
        for (long offset = 0; offset < shipment.bytes(); ) {
          ask.accept(offset);
          Piece piece;
          do {
            piece = pieces.poll(PIECE_WAIT_SECONDS, TimeUnit.SECONDS);
          } while (piece != null && piece.offset() != offset);
          if (piece != null && piece.bytes().length > 0) {
            out.write(piece.bytes());
            offset += piece.bytes().length;
            silent = 0;
          } else if (++silent == MAX_SILENT_TRIES) {
            return false;
          }
        }
      }
      if (!isWhole(part, shipment)) {
        throw new JudgeFaultException(
            "the problem " + shipment.name() + " was damaged on its way to the worker");
      }
      Files.move(part, zip, StandardCopyOption.ATOMIC_MOVE);
      notes.accept(
          "Fetched the problem "
              + shipment.name()
              + ", "
              + Words.mebibytes(shipment.bytes() >> 10)
              + ".");
      return true;
    } finally {
      arriving.remove(shipment.digest());
      Files.deleteIfExists(part);
    }
  }

  private static boolean isWhole(Path zip, Shipment shipment) {
    return new Digest().add(Bytes.of(zip)).hex().equals(shipment.digest());
  }

  private void dropUnused() throws IOException {
    long oldest = Instant.now().minus(KEPT_UNUSED).toEpochMilli();
    try (Stream<Path> files = Files.list(Files.createDirectories(cache))) {
      files.map(Path::toFile).filter(file -> file.lastModified() < oldest).forEach(File::delete);
    }
  }
}
