package grundy.web;

import static grundy.testing.Client.json;
import static grundy.web.ApiTest.assertError;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.games.Catalog;
import grundy.testing.Client;
import grundy.testing.Processes;
import grundy.web.site.Route;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Every route of a class's server, from the server's own list, against every role. */
class ClassRolesTest {
  private static final String SEED = "918273645";
  private static final String SECRET = "AnnsOwnIdea";

  /** All that a student may call. A new route is the teacher's until it is listed here. */
  private static final Set<String> FOR_STUDENTS =
      Set.of(
          "GET /",
          "GET /scoreboard",
          "GET /api/scoreboard",
          "GET /time-left",
          "GET /api/problems",
          "GET /primer",
          "GET /problems/{id}",
          "GET /problems/{id}/files/<name>",
          "GET /api/assignments",
          "GET /api/term",
          "POST /problems/{id}/play",
          "GET /problems/{id}/drafts/{kind}",
          "PUT /problems/{id}/drafts/{kind}",
          "GET /problems/{id}/earlier-drafts",
          "GET /problems/{id}/earlier-drafts/{number}",
          "POST /api/submissions",
          "GET /api/submissions/{id}",
          "DELETE /api/submissions/{id}",
          "GET /submissions/{id}",
          "GET /submissions/{id}/result",
          "GET /submissions/{id}/source",
          "GET /submissions/{id}/sources",
          "GET /submissions/{id}/report",
          "GET /submissions",
          "GET /problems/{id}/submissions",
          "POST /run",
          "POST /stress",
          "GET /trials/{id}",
          "DELETE /trials/{id}",
          "POST /decode",
          "POST /sign-out");

  private static final Set<String> AFTER_THE_DEADLINE =
      Set.of(
          "GET /problems/{id}/hints/{number}",
          "GET /problems/{id}/editorial",
          "GET /problems/{id}/reference");

  @TempDir Path home;
  private String trial = "/trials/none";

  @Test
  void whileItIsOpenNobodySeesAnothersWorkOrAHiddenCase() throws Exception {
    try (LocalServer server = start("closes: 2999-01-01T00:00Z")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "1");
      Client bob = teacher.addPerson("Bob", "2");
      String source = Nim.WRONG + "// " + SECRET;
      assertThat(ann.awaitVerdict(ann.submit(Nim.ID, source), 50).get("verdict").asText())
          .isEqualTo("WA");
      for (String replacedBy : new String[] {"Reset", null}) {
        Map<String, String> draft =
            new HashMap<>(
                Map.of("account", "week2/1", "text", source, "revision", "a:1", "base", ""));
        draft.put("replacedBy", replacedBy);
        assertThat(ann.put("/problems/nim-game/drafts/source", draft).statusCode()).isEqualTo(204);
        assertError(bob.put("/problems/nim-game/drafts/source", draft), 409);
      }
      trial =
          json(ann.post("/run", Map.of("problem", Nim.ID, "source", source, "input", "1 1 64")))
              .get("fragment")
              .asText();
      Processes.await("the run ends", () -> !ann.get(trial).body().contains("aria-busy"));
      assertError(ann.post("/problems/nim-game/play", Map.of("notes", true)), 403);
      assertThat(teacher.submission(1).toString())
          .contains(SEED, SECRET, "counterexample", "theory");
      List<String> hidden =
          new ArrayList<>(
              List.of(
                  SEED, "The theory behind it", "\"theory\"", Catalog.named(Nim.ID).technique()));
      teacher
          .submission(1)
          .get("cases")
          .forEach(
              each -> {
                if (!each.get("sample").asBoolean()) {
                  hidden.add(each.get("name").asText());
                }
              });

      for (Route route : server.routes()) {
        assertError(call(teacher.withKey("x"), route, false), 401);
        HttpResponse<String> toBob = call(bob, route, true);
        HttpResponse<String> toAnn = call(ann, route, true);
        if (!FOR_STUDENTS.contains(nameOf(route))) {
          assertError(toBob, 403);
        } else if (route.path().matches("/(api/)?(submissions|trials)/.+|.*earlier-drafts/.+")) {
          assertError(toBob, 404);
          assertThat(toAnn.statusCode()).as(nameOf(route)).isBetween(200, 204);
        }
        assertThat(toBob.body()).as(nameOf(route)).doesNotContain(SECRET);
        assertThat(toAnn.body())
            .as(nameOf(route))
            .doesNotContain(route.path().equals("/primer") ? List.of(SEED) : hidden);
      }
      for (Route route : server.routes()) {
        assertThat(call(teacher, route, true).statusCode())
            .as(nameOf(route))
            .isNotIn(401, 403)
            .isLessThan(500);
      }
    }
  }

  @Test
  void beforeItOpensAStudentGetsACountdownAlone() throws Exception {
    try (LocalServer server = start("opens: 2999-01-01T00:00Z")) {
      Client ann = server.client().addPerson("Ann", "1");
      for (Route route : server.routes()) {
        HttpResponse<String> answer = call(ann, route, true);
        assertThat(answer.body()).doesNotContainIgnoringCase("nim");
        assertThat(answer.statusCode())
            .as(nameOf(route))
            .isEqualTo(
                Map.of(
                        "GET /",
                        200,
                        "GET /api/assignments",
                        200,
                        "GET /api/term",
                        200,
                        "POST /sign-out",
                        204)
                    .getOrDefault(nameOf(route), 403));
      }
    }
  }

  @Test
  void afterTheDeadlineOnlyTheSolutionsOpen() throws Exception {
    try (LocalServer server = start("closes: 2001-01-01T00:00Z")) {
      Client ann = server.client().addPerson("Ann", "1");
      for (Route route : server.routes()) {
        assertThat(call(ann, route, true).statusCode() != 403)
            .as(nameOf(route))
            .isEqualTo(
                FOR_STUDENTS.contains(nameOf(route)) || AFTER_THE_DEADLINE.contains(nameOf(route)));
      }
    }
  }

  private LocalServer start(String times) throws Exception {
    return new LocalServer(
        home, "seed: " + SEED + "\n" + times + "\nproblems: [nim-game]\n", () -> {});
  }

  private static String nameOf(Route route) {
    return route.method().name() + " " + route.path();
  }

  private HttpResponse<String> call(Client client, Route route, boolean signedIn) throws Exception {
    String path =
        route
            .path()
            .replace("/trials/{id}", trial)
            .replace("problems/{id}", "problems/nim-game")
            .replace("{kind}", "source")
            .replace("<name>", "none.png")
            .replaceAll("\\{\\w+}", "1");
    return client.send(
        (signedIn ? client.request(path) : client.withoutToken(path))
            .method(
                route.method().name(),
                route.method().name().startsWith("P")
                    ? BodyPublishers.ofString("{}")
                    : BodyPublishers.noBody()));
  }
}
