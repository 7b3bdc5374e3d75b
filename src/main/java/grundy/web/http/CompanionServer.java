package grundy.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import grundy.formats.ImportedProblem;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.InvalidPathException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.function.Consumer;
import java.util.regex.Pattern;
import org.apache.commons.io.IOUtils;

/**
 * Takes the messages of the Competitive Companion extension, on loopback, and none of a web page.
 */
public final class CompanionServer implements AutoCloseable {
  private static final int MAX_MIB = 16;
  private static final int THREADS = 8;

  /** A browser sets Origin on every POST, and no page can claim an extension's. */
  private static final Pattern EXTENSION =
      Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+");

  private static final Pattern OWN_NAME =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  /** Stores a problem, and says what was done. */
  public interface Importer {
    String take(ImportedProblem problem) throws IOException;
  }

  private record Reply(int status, String text) {}

  private final HttpServer http;
  private final ExecutorService threads = Executors.newFixedThreadPool(THREADS);
  private final Importer importer;
  private final Consumer<String> notes;

  /** Listens on the port, or on a free one for 0. {@code notes} hears of each refusal. */
  public CompanionServer(int port, Importer importer, Consumer<String> notes) throws IOException {
    this.importer = importer;
    this.notes = notes;
    http = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), port), 0);
    http.setExecutor(threads);
    http.createContext("/", this::handle);
    http.start();
  }

  public int port() {
    return http.getAddress().getPort();
  }

  private void handle(HttpExchange exchange) throws IOException {
    try (exchange) {
      Reply reply = answer(exchange);
      if (reply.status() != 200) {
        notes.accept("Refused a request: " + reply.text() + ".");
      }
      byte[] body = (reply.text() + "\n").getBytes(UTF_8);
      exchange.getResponseHeaders().set("Content-Type", "text/plain; charset=utf-8");
      exchange.getResponseHeaders().set("X-Content-Type-Options", "nosniff");
      exchange.sendResponseHeaders(reply.status(), body.length);
      exchange.getResponseBody().write(body);
      exchange.getResponseBody().flush();
      // A sender that is cut off in the middle of its message never reads the reply.
      IOUtils.skip(exchange.getRequestBody(), (4L * MAX_MIB) << 20);
    }
  }

  private Reply answer(HttpExchange exchange) {
    String origin = exchange.getRequestHeaders().getFirst("Origin");
    if (origin != null && !EXTENSION.matcher(origin).matches()) {
      return new Reply(403, "it came from a web page, " + Words.abridge(origin, 100));
    } else if (!OWN_NAME
        .matcher(String.valueOf(exchange.getRequestHeaders().getFirst("Host")))
        .matches()) {
      return new Reply(403, "it was not addressed to localhost");
    } else if (origin != null) {
      exchange.getResponseHeaders().set("Access-Control-Allow-Origin", origin);
      exchange.getResponseHeaders().set("Access-Control-Allow-Headers", "Content-Type");
    }
    return switch (exchange.getRequestMethod()) {
      case "POST" -> take(exchange.getRequestBody());
      case "OPTIONS" -> new Reply(200, "POST");
      default -> new Reply(405, "only a POST from Competitive Companion is taken");
    };
  }

  private Reply take(InputStream body) {
    try {
      byte[] message = body.readNBytes((MAX_MIB << 20) + 1);
      return message.length > MAX_MIB << 20
          ? new Reply(413, "it is over " + MAX_MIB + " MiB")
          : new Reply(200, importer.take(ImportedProblem.parse(new String(message, UTF_8))));
    } catch (UnusableInputException e) {
      return new Reply(400, Reasons.of(e));
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      return new Reply(500, "the problem cannot be written: " + Reasons.of(e));
    }
  }

  @Override
  public void close() {
    http.stop(0);
    threads.shutdown();
  }
}
