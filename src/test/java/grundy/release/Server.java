package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.Invocation;
import grundy.testing.Client;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;

/** Today's {@code grundy serve}, in a working folder that holds a release's data. */
final class Server implements AutoCloseable {
  private final Thread thread;
  private final Client client;

  Server(Path folder, String... options) throws Exception {
    String port = Integer.toString(freePort());
    List<String> args = new ArrayList<>(List.of("serve", "--port", port));
    args.addAll(List.of(options));
    Map<String, String> token = Map.of("GRUNDY_TOKEN", "long-enough-for-a-class");
    AtomicReference<Invocation> ended = new AtomicReference<>();
    thread =
        new Thread(() -> ended.set(Invocation.run(folder, token, "", args.toArray(String[]::new))));
    thread.start();
    client = new Client(URI.create("http://127.0.0.1:" + port + "/?token=long-enough-for-a-class"));
    while (!answers()) {
      assertThat(thread.isAlive()).as(() -> "the server starts: " + ended.get()).isTrue();
      Thread.sleep(50);
    }
  }

  /** The owner, or the teacher. */
  Client client() {
    return client;
  }

  /** Sends a pinned request today, and checks that it gets the status that it did. */
  static JsonNode repeat(Client client, JsonNode pinned) throws Exception {
    JsonNode body = pinned.path("body");
    HttpResponse<String> answer =
        client.send(
            client
                .request(pinned.get("path").asText())
                .method(
                    pinned.path("method").asText(pinned.has("body") ? "POST" : "GET"),
                    BodyPublishers.ofString(body.isObject() ? body.toString() : body.asText())));
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(pinned.get("status").asInt());
    return Client.json(answer);
  }

  @Override
  public void close() {
    thread.interrupt();
    try {
      thread.join();
    } catch (InterruptedException e) {
      Thread.currentThread().interrupt();
    }
  }

  private boolean answers() throws Exception {
    try {
      client.get("/api/problems");
      return true;
    } catch (ConnectException notYet) {
      return false;
    }
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }
}
