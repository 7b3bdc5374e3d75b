package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.cli.Invocation;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.ConnectException;
import java.net.InetAddress;
import java.net.ServerSocket;
import java.net.URI;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server on the first release's history finishes its queue, and answers as that release did. */
@Slow
class ReleasedApiTest {
  @TempDir Path folder;

  @Test
  void theApiKeepsItsStatusesAndFields() throws Exception {
    Fixtures.copyTo(folder);
    String port = Integer.toString(freePort());
    Map<String, String> token = Map.of("GRUNDY_TOKEN", "t");
    Thread server = new Thread(() -> Invocation.run(folder, token, "", "serve", "--port", port));
    server.start();
    try {
      Client client = new Client(URI.create("http://127.0.0.1:" + port + "/?token=t"));
      awaitStart(client, server);
      assertThat(client.awaitVerdict(7, 50).get("verdict").asText()).isEqualTo("AC");
      assertThat(client.awaitVerdict(8, 50).get("verdict").asText()).isEqualTo("CE");
      for (String name : List.of("api-problems", "api-done")) {
        JsonNode pinned = Fixtures.pinned(name);
        Fixtures.assertSameValues(pinned.get("output"), repeat(client, pinned));
      }
      for (String name : List.of("api-queued", "api-submit", "api-refused", "api-unknown")) {
        JsonNode pinned = Fixtures.pinned(name);
        Fixtures.assertSameFields(pinned.get("output"), repeat(client, pinned));
      }
    } finally {
      server.interrupt();
      server.join();
    }
  }

  private static JsonNode repeat(Client client, JsonNode pinned) throws Exception {
    String path = pinned.get("path").asText();
    HttpResponse<String> answer =
        pinned.has("body") ? client.post(path, pinned.get("body").toString()) : client.get(path);
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(pinned.get("status").asInt());
    return Client.json(answer);
  }

  private static int freePort() throws IOException {
    try (ServerSocket socket = new ServerSocket(0, 1, InetAddress.getLoopbackAddress())) {
      return socket.getLocalPort();
    }
  }

  private static void awaitStart(Client client, Thread server) throws Exception {
    while (true) {
      try {
        client.get("/api/problems");
        return;
      } catch (ConnectException notYet) {
        assertThat(server.isAlive()).as("the server starts").isTrue();
        Thread.sleep(50);
      }
    }
  }
}
