package grundy.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.formats.ImportedProblem;
import grundy.io.Reasons;
import grundy.io.UnusableInputException;
import grundy.io.Words;
import io.javalin.Javalin;
import io.javalin.http.Context;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.InvalidPathException;
import java.util.function.Consumer;
import java.util.regex.Pattern;

/**
 * Takes the messages of the Competitive Companion extension, on loopback, and none of a web page.
 */
public final class CompanionServer implements AutoCloseable {
  private static final int MAX_MIB = 16;

  /** A browser sets Origin on every POST, and no page can claim an extension's. */
  private static final Pattern EXTENSION =
      Pattern.compile("(chrome|moz|safari-web)-extension://[\\w-]+");

  private static final Pattern OWN_NAME =
      Pattern.compile("(?i)(localhost|127\\.0\\.0\\.1|\\[::1])(:\\d+)?");

  /** Stores a problem, and says what was done. */
  public interface Importer {
    String take(ImportedProblem problem) throws IOException;
  }

  private final Javalin http;
  private final Importer importer;
  private final Consumer<String> notes;

  /** Listens on the port, or on a free one for 0. {@code notes} hears of each refusal. */
  public CompanionServer(int port, Importer importer, Consumer<String> notes) throws IOException {
    this.importer = importer;
    this.notes = notes;
    http = Servers.start(Endpoint.LOOPBACK, port, config -> config.routes.before(this::handle));
  }

  public int port() {
    return http.port();
  }

  /** Answers every path and method. */
  private void handle(Context request) {
    request.skipRemainingHandlers();
    request.contentType("text/plain; charset=utf-8").header("X-Content-Type-Options", "nosniff");
    try {
      request.result((answer(request) + "\n").getBytes(UTF_8));
    } catch (Refusal refusal) {
      notes.accept("Refused a request: " + refusal.getMessage() + ".");
      request.status(refusal.status()).result((refusal.getMessage() + "\n").getBytes(UTF_8));
    }
  }

  private String answer(Context request) {
    String origin = request.header("Origin");
    if (origin != null && !EXTENSION.matcher(origin).matches()) {
      throw new Refusal(403, "it came from a web page, " + Words.abridge(origin, 100));
    } else if (!OWN_NAME.matcher(String.valueOf(request.header("Host"))).matches()) {
      throw new Refusal(403, "it was not addressed to localhost");
    } else if (origin != null) {
      request.header("Access-Control-Allow-Origin", origin);
      request.header("Access-Control-Allow-Headers", "Content-Type");
    }
    return switch (request.req().getMethod()) {
      case "POST" -> take(request);
      case "OPTIONS" -> "POST";
      default -> throw new Refusal(405, "only a POST from Competitive Companion is taken");
    };
  }

  private String take(Context request) {
    try {
      byte[] message = Body.bytes(request, MAX_MIB << 20, "it is over " + MAX_MIB + " MiB");
      return importer.take(ImportedProblem.parse(new String(message, UTF_8)));
    } catch (UnusableInputException e) {
      throw new Refusal(400, Reasons.of(e));
    } catch (IOException | UncheckedIOException | InvalidPathException e) {
      throw new Refusal(500, "the problem cannot be written: " + Reasons.of(e));
    }
  }

  @Override
  public void close() {
    http.stop();
  }
}
