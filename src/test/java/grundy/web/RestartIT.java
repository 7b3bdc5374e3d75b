package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.store.history.History;
import grundy.testing.Client;
import grundy.testing.Launch;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class RestartIT {
  @TempDir Path folder;

  @Test
  void afterAKillEveryAcknowledgedSubmissionGetsItsVerdictOnce() throws Exception {
    Processes.needLinux();
    Map<Long, String> verdicts = new LinkedHashMap<>();
    JsonNode finished;
    try (ServerProcess first = ServerProcess.start(folder, 0, "chosen")) {
      Client client = first.client();
      assertThat(client.token()).isEqualTo("chosen");
      finished = client.awaitVerdict(client.submit(Nim.ID, Nim.BROKEN_ON_LINE_13), 20);
      long inHand = client.submit(Nim.ID, Nim.RIGHT);
      verdicts.put(inHand, "AC");
      verdicts.put(client.submit(Nim.ID, Nim.WRONG), "WA");
      Processes.await(
          "it grades", () -> !client.submission(inHand).get("status").asText().equals("queued"));
      List<ProcessHandle> children = first.process().descendants().toList();
      verdicts.put(client.submit(Nim.ID, Nim.THROWS_ON_LINE_14), "RE");
      first.process().destroyForcibly().waitFor();
      assertThat(children).isNotEmpty();
      Processes.await(
          "its JVMs end",
          () -> children.stream().allMatch(child -> Processes.commandLine(child).isEmpty()));
    }
    try (History history = History.open(home())) {
      assertThat(history.countWaitingBefore(Long.MAX_VALUE)).isPositive();
    }

    try (ServerProcess second = ServerProcess.start(folder, 0, "chosen")) {
      for (Map.Entry<Long, String> each : verdicts.entrySet()) {
        assertThat(second.client().awaitVerdict(each.getKey(), 20).get("verdict").asText())
            .isEqualTo(each.getValue());
      }
      assertThat(second.client().submission(finished.get("id").asLong())).isEqualTo(finished);
      JsonNode listed = Launch.jar(folder).run("history", "--json").json();
      assertThat(listed.findValuesAsText("verdict")).containsExactly("RE", "WA", "AC", "CE");
    }
  }

  @Test
  void aDamagedHistoryIsLeftAloneAndGradingStillWorks() throws Exception {
    String damage = "not a database\n".repeat(100);
    Path file = Files.writeString(Files.createDirectories(home()).resolve("history.db"), damage);
    try (ServerProcess server = ServerProcess.start(folder, 0, "")) {
      Client client = server.client();
      assertThat(client.get("/").body()).contains("only until the server stops", "is damaged");
      JsonNode done = client.awaitVerdict(client.submit(Nim.ID, Nim.RIGHT), 20);
      assertThat(done.get("verdict").asText()).isEqualTo("AC");
    }
    assertThat(file).hasContent(damage);
  }

  private Path home() {
    return folder.resolve("home:plain");
  }
}
