package grundy.release;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A server on the first release's history finishes its queue, and answers as that release did. */
@Slow
class ReleasedApiTest {
  @TempDir Path folder;

  @Test
  void theApiKeepsItsStatusesAndFields() throws Exception {
    Fixtures.FIRST.copyTo(folder);
    try (Server server = new Server(folder)) {
      Client client = server.client();
      assertThat(client.awaitVerdict(7, 50).get("verdict").asText()).isEqualTo("AC");
      assertThat(client.awaitVerdict(8, 50).get("verdict").asText()).isEqualTo("CE");
      for (String name : List.of("api-problems", "api-done")) {
        JsonNode pinned = Fixtures.FIRST.pinned(name);
        Fixtures.assertSameValues(pinned.get("output"), Server.repeat(client, pinned));
      }
      for (String name : List.of("api-queued", "api-submit", "api-refused", "api-unknown")) {
        JsonNode pinned = Fixtures.FIRST.pinned(name);
        Fixtures.assertSameFields(pinned.get("output"), Server.repeat(client, pinned));
      }
    }
  }
}
