package grundy.web;

import static grundy.testing.Client.json;
import static grundy.web.ApiTest.assertError;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Client;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PeopleRoutesTest {
  @TempDir Path home;
  private LocalServer server;
  private Client teacher;

  @BeforeEach
  void start() throws Exception {
    server = new LocalServer(home, "seed: 7\nproblems: [nim-game]\n", () -> {});
    teacher = server.client();
  }

  @AfterEach
  void stop() {
    server.close();
  }

  @Test
  void aCorrectionChangesWhatItNamesAndKeepsTheLink() throws Exception {
    Client ann = teacher.addPerson("An", "11");
    teacher.addPerson("Bob", "s12");
    assertThat(patch("{\"name\": \"Ann\", \"email\": \"a@example.org\"}").statusCode())
        .isEqualTo(204);
    assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("name")).contains("Ann");
    assertThat(assertError(patch("{\"name\": \"X\", \"id\": \"S12\"}"), 409)).contains("Bob");
    for (String bad :
        new String[] {"{}", "[]", "{\"name\": \"\"}", "{\"email\": \"a\"}", "{\"id\": [1]}"}) {
      assertError(patch(bad), 400);
    }
    assertThat(firstPerson().toString()).contains("\"Ann\"", "\"11\"", "a@example.org");
    patch("{\"id\": null}");
    assertThat(firstPerson().hasNonNull("id")).isFalse();
  }

  @Test
  void aRemovedPersonIsShutOutAndTheirWorkIsKept() throws Exception {
    Client ann = teacher.addPerson("Ann", "11");
    long sent = ann.submit(Nim.ID, Nim.BROKEN_ON_LINE_13);
    ann.awaitVerdict(sent, 50);
    assertThat(json(teacher.get("/api/scoreboard"))).hasSize(1);

    assertThat(teacher.send(teacher.request("/api/people/1").DELETE()).statusCode()).isEqualTo(204);
    assertError(ann.get("/api/problems"), 401);
    assertError(patch("{\"name\": \"Ann\"}"), 404);
    assertError(teacher.post("/api/people/1/key", ""), 404);
    assertThat(json(teacher.get("/api/people"))).isEmpty();
    assertThat(json(teacher.get("/api/scoreboard"))).isEmpty();
    assertThat(teacher.get("/class/people/1").body()).contains("/submissions/" + sent);

    Client back = teacher.addPerson("Ann Lee", "11");
    assertThat(back.submission(sent).get("verdict").asText()).isEqualTo("CE");
    assertError(ann.get("/api/problems"), 401);
  }

  @Test
  void aNameIsAddedTwiceOnlyWithSomethingToTellThemApart() throws Exception {
    teacher.addPerson("Ann Lee", "");
    assertError(teacher.post("/api/people", Map.of("name", "ann lee")), 409);
    teacher.addPerson("Ann Lee", "2");
    assertThat(json(teacher.get("/api/people"))).hasSize(2);
  }

  @Test
  void aGradebookMayBeLargerThanASourceFile() throws Exception {
    String export = "Student,ID,Notes,One (1)\n" + "Ann,11,%s,\n".formatted("x".repeat(2 << 20));

    assertThat(teacher.post("/api/people/csv", export).statusCode()).isEqualTo(201);
    assertThat(teacher.post("/api/marks?column=One", export).statusCode()).isEqualTo(200);
  }

  @Test
  void anErrorNamesNoFlag() throws Exception {
    HttpResponse<String> answer =
        teacher.post("/api/marks", "Student,ID,One (1),Two (2)\nAnn,11,,\n");
    assertThat(assertError(answer, 400)).doesNotContain("--");
    assertThat(json(answer).get("columns"))
        .map(JsonNode::asText)
        .containsExactly("One (1)", "Two (2)");
    assertThat(assertError(teacher.post("/api/people/csv", "PK\u0003\u0004"), 400))
        .contains("save it as CSV")
        .doesNotContain("--");
  }

  private JsonNode firstPerson() throws Exception {
    return json(teacher.get("/api/people")).get(0);
  }

  private HttpResponse<String> patch(String body) throws Exception {
    return teacher.send(
        teacher.request("/api/people/1").method("PATCH", BodyPublishers.ofString(body)));
  }
}
