package grundy.web;

import static grundy.testing.Client.json;
import static grundy.web.ApiTest.assertError;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Client;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.concurrent.Semaphore;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ClassServerTest {
  private static final String PROBLEMS =
      "seed: 7\nproblems: [{problem: nim-game, points: 20}, misere-nim]\n";

  @TempDir Path home;

  @Test
  void theBestSubmissionInTimeCountsAndExtraTimeCountsAfterwards() throws Exception {
    Instant closes = Instant.now().minusSeconds(1_800);
    try (LocalServer server = new LocalServer(home, PROBLEMS + "closes: " + closes, () -> {})) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "11");
      Client bob = teacher.addPerson("=Bob <b>", "12");
      JsonNode late = bob.awaitVerdict(bob.submit(Nim.ID, Nim.RIGHT), 50);
      bob.awaitVerdict(bob.submit(Nim.ID, Nim.BROKEN_ON_LINE_13), 50);
      assertThat(late.get("verdict").asText()).isEqualTo("AC");
      assertThat(late.get("late").asBoolean()).isTrue();
      assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("total"))
          .containsExactly("0", "0");

      assertThat(teacher.put("/api/people/2/extension", Map.of("minutes", 60)).statusCode())
          .isEqualTo(204);
      assertThat(teacher.post("/api/submissions/1/count", "").statusCode()).isEqualTo(204);
      JsonNode board = json(ann.get("/api/scoreboard"));
      assertThat(board.findValuesAsText("name")).containsExactly("=Bob <b>", "Ann");
      assertThat(board.findValuesAsText("total")).containsExactly("20", "0");
      assertThat(ann.get("/").body()).contains("=Bob &lt;b&gt;");
      assertError(bob.get("/problems/nim-game/editorial"), 403);

      Map<String, String> marks =
          marks(
              teacher,
              "Student,ID,Section,Week (5)\nPoints Possible,,,120\nBob,12,A,\nAnn,11,A,\n");
      assertThat(marks).containsKeys("index.html", "results.json", "feedback.zip");
      assertThat(marks.get("gradebook.csv")).endsWith("Bob,12,A,20\nAnn,11,A,\n");
      assertThat(marks.get("results.csv")).contains("'=Bob", "MISSING");

      teacher.put("/api/scoreboard", Map.of("show", "anonymous"));
      assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("name"))
          .containsExactly("Anonymous", "Ann");
      teacher.put("/api/scoreboard", Map.of("show", "hidden"));
      assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("name")).containsExactly("Ann");
      assertThat(ann.get("/").body()).doesNotContain("Bob");
      assertThat(json(teacher.get("/api/scoreboard"))).hasSize(2);
    }
  }

  @Test
  void aKeyIsStoredAsAHashAndItsReplacementSignsOutItsUsers() throws Exception {
    try (LocalServer server = new LocalServer(home, PROBLEMS, () -> {})) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "11");
      assertError(teacher.post("/api/people", Map.of("name", "Another", "id", 11)), 409);
      assertError(teacher.post("/api/people", Map.of("name", " ")), 400);
      String given =
          ann.send(HttpRequest.newBuilder(ann.address()))
              .headers()
              .firstValue("Set-Cookie")
              .orElseThrow();
      HttpRequest.Builder browser =
          ann.withoutToken("/").header("Cookie", given.substring(0, given.indexOf(';')));
      assertThat(ann.send(browser).body()).contains("Ann");
      for (String file : List.of("history.db", "history.db-wal")) {
        assertThat(Files.readString(home.resolve(file), ISO_8859_1)).doesNotContain(ann.token());
      }

      Client again =
          teacher.withKey(json(teacher.post("/api/people/1/key", "")).get("key").asText());
      assertError(ann.send(browser), 401);
      assertThat(again.get("/").body()).contains("Ann");

      Set<Integer> statuses = new TreeSet<>();
      for (int each = 0; each < 50; each++) {
        statuses.add(ann.get("/api/problems").statusCode());
      }
      assertThat(statuses).containsExactly(401, 429);
      assertThat(again.get("/api/problems").statusCode())
          .as("a right key from the same address")
          .isEqualTo(200);
    }
  }

  @Test
  void aStudentsWaitingSubmissionsAreBoundedAndCanBeStopped() throws Exception {
    Semaphore verdicts = new Semaphore(0);
    try (LocalServer server = new LocalServer(home, PROBLEMS, verdicts::acquireUninterruptibly)) {
      Client ann = server.client().addPerson("Ann", "");
      Client bob = server.client().addPerson("Bob", "");
      try {
        for (int each = 0; each < 10; each++) {
          ann.submit(Nim.ID, Nim.BROKEN_ON_LINE_13);
        }
        assertThat(
                assertError(
                    ann.post("/api/submissions", Map.of("problem", Nim.ID, "source", Nim.RIGHT)),
                    429))
            .contains("10 submissions");
        assertError(
            ann.post("/api/submissions", Map.of("problem", "fun-game", "source", Nim.RIGHT)), 400);
        assertThat(bob.submit(Nim.ID, Nim.BROKEN_ON_LINE_13)).isEqualTo(11);
        assertThat(assertError(server.client().get("/api/marks"), 409)).contains("11 submissions");
        ann.send(ann.request("/api/submissions/10").DELETE());
        assertThat(ann.submission(10).get("verdict").asText()).isEqualTo("SKIPPED");
        assertThat(ann.submit(Nim.ID, Nim.BROKEN_ON_LINE_13)).isEqualTo(12);
      } finally {
        verdicts.release(1_000);
      }
    }
  }

  private static Map<String, String> marks(Client teacher, String gradebook) throws Exception {
    HttpRequest request =
        teacher.request("/api/marks").POST(BodyPublishers.ofString(gradebook)).build();
    Map<String, String> files = new TreeMap<>();
    try (ZipInputStream zip =
        new ZipInputStream(
            HttpClient.newHttpClient().send(request, BodyHandlers.ofInputStream()).body())) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        files.put(entry.getName(), new String(zip.readAllBytes(), UTF_8));
      }
    }
    return files;
  }
}
