package grundy.release;

import static grundy.release.Fixtures.SECOND;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import grundy.cli.Invocation;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A class that the second release hosted goes on: its people, links, work, time and marks. */
@Slow
class ReleasedClassTest {
  @TempDir Path folder;

  @BeforeEach
  void copyFixtures() throws IOException {
    SECOND.copyTo(folder);
  }

  @Test
  void anOpenAssignmentHasAllThatItHad() throws Exception {
    try (Server server = new Server(folder, "--class", "week2.yaml")) {
      assertSameValues(
          server,
          "week2-people",
          "week2-problems",
          "week2-accepted",
          "week2-wrong",
          "week2-wrong-teacher",
          "week2-regraded",
          "week2-draft",
          "week2-draft-input",
          "week2-draft-earlier");
      assertSameFields(server, "week2-others", "week2-forbidden", "week2-replaced-key");

      // The release called Bob's part of a score solved.
      JsonNode board = SECOND.pinned("week2-scoreboard");
      ((ObjectNode) board.at("/output/1/problems/2")).put("solved", false);
      Fixtures.assertSameValues(board.get("output"), repeat(server, board));
      assertThat(server.client().get("/class").body()).contains(">PART</a>");
      JsonNode bobs = Client.json(person(server, "bob").get("/api/problems"));
      assertThat(bobs.findValuesAsText("solved"))
          .as("he has part of a score")
          .containsOnly("false");

      JsonNode released = SECOND.pinned("week2-marks");
      JsonNode today = marks(server.client());
      Fixtures.assertSameFields(released, today);
      assertThat(Fixtures.marksIn(today)).isEqualTo(Fixtures.marksIn(released));
      assertThat(today.get("seed")).isEqualTo(released.get("seed"));

      Client ada = person(server, "ada");
      HttpResponse<String> link = ada.send(ada.withoutToken("/?token=" + ada.token()));
      String cookie = link.headers().firstValue("Set-Cookie").orElseThrow().split(";", 2)[0];
      assertThat(ada.send(ada.withoutToken("/").header("Cookie", cookie)).body())
          .contains("Ada Byron", "Week 2");
      assertThat(server.client().get("/submissions/12").body())
          .contains("Before it was graded again");
    }
  }

  @Test
  void aTermHasTheMarksOfBothAssignments() throws Exception {
    try (Server server = new Server(folder, "--class", ".")) {
      for (long id : List.of(18L, 19L)) {
        person(server, "cy").awaitVerdict(id, 50);
      }
      for (String week : List.of("week1", "week2")) {
        JsonNode today = Client.json(server.client().get("/api/scoreboard?assignment=" + week));
        assertThat(today.findValuesAsText("points"))
            .isEqualTo(SECOND.pinned(week + "-scoreboard").findValuesAsText("points"));
      }
      assertThat(Client.json(person(server, "bob").get("/api/term")).at("/0/assignments"))
          .hasSize(2);
    }
  }

  @Test
  void aClosedAssignmentKeepsItsExtraTimeAndFinishesItsQueue() throws Exception {
    try (Server server = new Server(folder, "--class", "week1.yaml")) {
      for (long id : List.of(18L, 19L)) {
        assertThat(person(server, "cy").awaitVerdict(id, 50).get("verdict").asText())
            .isEqualTo("AC");
      }
      assertSameValues(
          server, "week1-people", "week1-late", "week1-scoreboard", "week1-scoreboard-student");
    }
  }

  @Test
  void theRoutesThatChangeAClassKeepTheirStatusesAndFields() throws Exception {
    try (Server server = new Server(folder, "--class", "week2.yaml")) {
      assertSameFields(server, "class-submit", "class-extension", "class-show", "class-regrade");
      JsonNode submit = SECOND.pinned("submit");
      String address = server.client().address().resolve("/").toString();
      Invocation today =
          Invocation.run(
              folder,
              Map.of("GRUNDY_TOKEN", person(server, "cy").token()),
              "",
              submit.get("command").asText().replace("SERVER", address).split(" "));
      assertThat(today.status()).as(today.err()).isEqualTo(submit.get("status").asInt());
      Fixtures.assertSameFields(submit.get("output"), today.json());

      ObjectNode add = (ObjectNode) SECOND.pinned("class-add");
      add.withObject("/body").put("name", "Di").put("id", "104");
      ObjectNode list = (ObjectNode) SECOND.pinned("class-add-list");
      list.put("body", "Ed,105\nFlo\n");
      for (JsonNode pinned : List.of(add, list, SECOND.pinned("class-key"))) {
        Fixtures.assertSameFields(pinned.get("output"), Server.repeat(server.client(), pinned));
      }
    }
  }

  @Test
  void theOwnersDraftStaysWithItsProblem() throws Exception {
    try (Server server = new Server(folder, "--problems", "sum")) {
      assertSameValues(server, "owner-draft");
    }
  }

  private static void assertSameValues(Server server, String... names) throws Exception {
    for (String name : names) {
      JsonNode pinned = SECOND.pinned(name);
      Fixtures.assertSameValues(pinned.get("output"), repeat(server, pinned));
    }
  }

  private static void assertSameFields(Server server, String... names) throws Exception {
    for (String name : names) {
      JsonNode pinned = SECOND.pinned(name);
      Fixtures.assertSameFields(pinned.path("output"), repeat(server, pinned));
    }
  }

  private static JsonNode repeat(Server server, JsonNode pinned) throws Exception {
    return Server.repeat(person(server, pinned.get("who").asText()), pinned);
  }

  private static Client person(Server server, String who) throws IOException {
    // The teacher's token is not stored, but given at each start.
    return who.equals("teacher")
        ? server.client()
        : server.client().withKey(SECOND.pinned("keys").get(who).asText());
  }

  private JsonNode marks(Client teacher) throws Exception {
    Path file = folder.resolve("marks.zip");
    HttpClient.newBuilder()
        .proxy(HttpClient.Builder.NO_PROXY)
        .build()
        .send(teacher.request("/api/marks").build(), BodyHandlers.ofFile(file));
    try (ZipFile zip = new ZipFile(file.toFile())) {
      return new ObjectMapper().readTree(zip.getInputStream(zip.getEntry("results.json")));
    }
  }
}
