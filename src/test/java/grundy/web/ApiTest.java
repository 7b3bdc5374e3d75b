package grundy.web;

import static grundy.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.engine.judge.GradeResult;
import grundy.games.Catalog;
import grundy.testing.Client;
import grundy.testing.Processes;
import grundy.web.http.Token;
import java.io.IOException;
import java.lang.reflect.RecordComponent;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class ApiTest {
  private static final String SUBMISSIONS = "/api/submissions";
  private static final int MIB = 1 << 20;

  private LocalServer server;
  private Client client;

  @BeforeAll
  void start(@TempDir Path home) {
    server = new LocalServer(home, Token.of(""));
    client = server.client();
  }

  @AfterAll
  void stop() {
    server.close();
  }

  @Test
  void listsTheProblems() throws Exception {
    JsonNode problems = json(client.get("/api/problems"));
    assertThat(problems.isArray()).isTrue();
    assertThat(problems.findValuesAsText("id")).hasSameSizeAs(Catalog.all()).contains(Nim.ID);
    assertThat(problems.findValuesAsText("title"))
        .hasSameSizeAs(Catalog.all())
        .contains("Misère Nim");
  }

  @Test
  void aGradedSubmissionHasTheFieldsOfGrade() throws Exception {
    HttpResponse<String> answer =
        client.post(SUBMISSIONS, Map.of("problem", "Nim Game", "source", Nim.WRONG));
    long id = json(answer).get("id").asLong();
    assertThat(answer.statusCode()).isEqualTo(202);
    assertThat(answer.headers().firstValue("Location")).contains(SUBMISSIONS + "/" + id);

    JsonNode done = client.awaitVerdict(id, 20);
    assertThat(done.get("verdict").asText()).isEqualTo("WA");
    assertThat(done.at("/counterexample/input").asText()).isEqualTo("1\n1\n64\n");
    assertThat(done.fieldNames())
        .toIterable()
        .containsAll(
            Arrays.stream(GradeResult.class.getRecordComponents())
                .map(RecordComponent::getName)
                .filter(
                    name ->
                        !List.of(
                                "report",
                                "savedInput",
                                "tip",
                                "worker",
                                "lowerIsBetter",
                                "unitTests",
                                "rules",
                                "cause",
                                "unchecked")
                            .contains(name))
                .toList());
  }

  @Test
  void aBadBodyIs400AndIsNotStored() throws Exception {
    long before = server.history().count(null);
    for (String body :
        List.of(
            "",
            "{",
            "null",
            "[]",
            "[".repeat(5_000),
            "{'problem': 'nim-game'}",
            "{'source': 'class A {}'}",
            "{'problem': 'nim-game', 'source': 7}",
            "{'problem': 'nim-game', 'source': ''}",
            "{'problem': 'nim-game', 'source': 'class A {}'} and more",
            "{'problem': 'testcases/nim-game', 'source': 'class A {}'}")) {
      assertError(client.post(SUBMISSIONS, body.replace('\'', '"')), 400);
    }
    assertThat(assertError(submit("nim-gaem", Nim.RIGHT), 400)).contains(Nim.ID);
    assertThat(server.history().count(null)).isEqualTo(before);
  }

  @Test
  void whatIsNotThereIs404() throws Exception {
    for (String id : List.of("999999", "0", "-1", "x", "9".repeat(30))) {
      assertError(client.get(SUBMISSIONS + "/" + id), 404);
    }
    assertError(client.get("/api/nothing"), 404);
    assertError(client.post("/api/problems", "{}"), 405);
  }

  @Test
  void aSourceMayHoldOneMibOfBytesAndNoMore() throws Exception {
    String full = "//" + "x".repeat(MIB - 2);
    assertError(submit(Nim.ID, full + "x"), 413);
    assertError(submit(Nim.ID, "//" + "é".repeat(MIB / 2)), 413);
    assertError(submit(Nim.ID, "x".repeat(9 * MIB)), 413);
    JsonNode done = client.awaitVerdict(client.submit(Nim.ID, full), 20);
    assertThat(done.get("verdict").asText()).isEqualTo("CE");
  }

  @Test
  void aFullQueueIs429UntilThereIsRoom(@TempDir Path home) throws Exception {
    Semaphore verdicts = new Semaphore(0);
    try (LocalServer small =
        new LocalServer(home, Token.of(""), 2, verdicts::acquireUninterruptibly)) {
      Client sender = small.client();
      long second;
      try {
        long first = sender.submit(Nim.ID, Nim.RIGHT);
        second = sender.submit(Nim.ID, Nim.BROKEN_ON_LINE_13);
        Processes.await("the first is graded", verdicts::hasQueuedThreads);
        assertThat(sender.submission(first).get("status").asText()).isEqualTo("running");
        assertThat(sender.submission(second).get("status").asText()).isEqualTo("queued");
        assertThat(sender.submission(second).has("verdict")).isFalse();
        assertThat(sender.get("/submissions/" + second).body()).contains("1 submission ahead");
        assertThat(sender.get("/submissions/" + second + "/report").statusCode()).isEqualTo(404);

        HttpResponse<String> refused =
            sender.post(SUBMISSIONS, Map.of("problem", Nim.ID, "source", Nim.RIGHT));
        assertError(refused, 429);
        assertThat(refused.headers().firstValue("Retry-After").orElseThrow()).matches("\\d+");
      } finally {
        verdicts.release(3);
      }
      sender.awaitVerdict(second, 20);
      assertThat(sender.submit(Nim.ID, Nim.BROKEN_ON_LINE_13)).isEqualTo(second + 1);
    }
  }

  private HttpResponse<String> submit(String problem, String source) throws Exception {
    return client.post(SUBMISSIONS, Map.of("problem", problem, "source", source));
  }

  /** Returns the error's message. */
  static String assertError(HttpResponse<String> answer, int status) throws IOException {
    assertThat(answer.statusCode()).as(answer.request() + " " + answer.body()).isEqualTo(status);
    assertThat(answer.headers().firstValue("Content-Type").orElseThrow())
        .startsWith("application/json");
    String message = json(answer).get("error").asText();
    assertThat(message).isNotBlank();
    return message;
  }
}
