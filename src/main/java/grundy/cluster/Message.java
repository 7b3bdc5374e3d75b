package grundy.cluster;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.rabbitmq.client.Delivery;
import grundy.engine.judge.Event;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Job;
import grundy.io.Json;
import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.InputStream;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.List;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.jspecify.annotations.Nullable;

/**
 * What clients and workers send each other. On the wire it is gzipped JSON, and its type is its
 * class's name.
 */
sealed interface Message {
  /** RabbitMQ 4 takes 16 MiB by default, and 3 takes more. */
  int MAX_BYTES = 15 << 20;

  /** The most that a message may unpack to. */
  int MAX_JSON_BYTES = 256 << 20;

  /** A job. {@code problem} is absent for a built-in one. */
  record Order(String id, String client, Job job, @Nullable Shipment problem) implements Message {}

  /**
   * The end of an order: a result, a fault of the judge, or a wrong call. With none of them the
   * worker could not get the problem, and the client sends the order again.
   */
  record Reply(
      String id,
      String worker,
      @Nullable GradeResult result,
      @Nullable String fault,
      @Nullable String wrongCall)
      implements Message {}

  /** Each step is an {@link Event}, as its class's name and its JSON. */
  record Steps(String id, List<List<String>> steps) implements Message {
    static List<String> of(Event event) {
      return List.of(event.getClass().getSimpleName(), Json.write(event));
    }

    List<Event> events() throws IOException {
      List<Event> events = new ArrayList<>();
      for (List<String> step : steps) {
        events.add(read(Event.class, step.get(0), step.get(1)));
      }
      return events;
    }
  }

  record Cancel(String id) implements Message {}

  /**
   * Sent now and then by everyone. A client has no slots. Its fields never change, since other
   * versions read it.
   */
  record Hello(String id, String name, String pool, int slots) implements Message {}

  record PieceRequest(String worker, String digest, long offset) implements Message {}

  @SuppressWarnings("ArrayRecordComponent") // Pieces are not compared.
  record Piece(String digest, long offset, byte[] bytes) implements Message {}

  default byte[] body() throws IOException {
    ByteArrayOutputStream bytes = new ByteArrayOutputStream();
    try (OutputStream out = new GZIPOutputStream(bytes)) {
      out.write(Json.write(this).getBytes(UTF_8));
    }
    return bytes.toByteArray();
  }

  static Message of(Delivery delivery) throws IOException {
    try (InputStream in = new GZIPInputStream(new ByteArrayInputStream(delivery.getBody()))) {
      return read(
          Message.class,
          String.valueOf(delivery.getProperties().getType()),
          new String(in.readNBytes(MAX_JSON_BYTES), UTF_8));
    }
  }

  private static <T> T read(Class<T> sealed, String type, String json) throws IOException {
    for (Class<?> each : sealed.getPermittedSubclasses()) {
      if (each.getSimpleName().equals(type)) {
        return sealed.cast(Json.read(json, each));
      }
    }
    throw new IOException("a message of the unknown type " + type);
  }
}
