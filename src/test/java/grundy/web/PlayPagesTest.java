package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.CatalogProblem;
import grundy.games.kit.play.GameState;
import grundy.games.kit.play.Match;
import grundy.problem.Family;
import grundy.problem.Games;
import grundy.problem.Problem;
import grundy.problem.Size;
import grundy.testing.Client;
import grundy.testing.Slow;
import grundy.web.http.Token;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class PlayPagesTest {
  private static final Pattern CONTROL = Pattern.compile("data-(move|select)=\"([^\"]+)\"");

  @TempDir static Path home;
  private static LocalServer server;

  @BeforeAll
  static void start() {
    server = new LocalServer(home, Token.of(""));
  }

  @AfterAll
  static void stop() {
    server.close();
  }

  private static HttpResponse<String> post(String id, Map<String, ?> fields) throws Exception {
    return server.client().post("/problems/" + id + "/play", fields);
  }

  private static JsonNode ask(String id, Map<String, ?> fields) throws Exception {
    HttpResponse<String> answer = post(id, fields);
    assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
    return Client.json(answer);
  }

  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void everyMoveOfASmallGameCanBePointedAt(CatalogProblem problem) throws Exception {
    Set<String> reached = new HashSet<>();
    List<String> selections = new ArrayList<>(List.of(""));
    for (int i = 0; i < selections.size(); i++) {
      Matcher control =
          CONTROL.matcher(
              ask(problem.id(), Map.of("selected", selections.get(i))).get("html").asText());
      while (control.find()) {
        if (control.group(1).equals("move")) {
          reached.add(control.group(2));
        } else if (!selections.contains(control.group(2))) {
          selections.add(control.group(2));
        }
      }
    }
    GameState start =
        problem.play().match(problem.play().winnable(false, Problem.DEFAULT_SEED), false).state();
    assertThat(reached)
        .containsExactlyInAnyOrderElementsOf(start.moves().stream().map(Match::text).toList());
  }

  @Slow
  @ParameterizedTest
  @MethodSource("grundy.games.Catalog#all")
  void theLargestGamesArePlayedOrRefusedAsTooLong(CatalogProblem problem) throws Exception {
    Games games = problem.games();
    for (Family family : games.families().subList(0, 2)) {
      String input = "1\n" + games.gameAt(games.generate(family.name(), Size.MAX, 1, 0), 0).text();
      HttpResponse<String> answer =
          post(
              problem.id(),
              Map.of("start", Map.of("input", input, "second", true), "hint", true, "notes", true));
      assertThat(answer.body()).as(family.name()).containsAnyOf("<svg", "play one of up to 1000");
    }
  }

  @Test
  void theMovesComeBackWithTheOpponentsAndCanBeUndone() throws Exception {
    Map<String, ?> start = Map.of("numbers", "[3, 4, 5]");
    assertThat(ask(Nim.ID, Map.of("start", start, "move", "2 4")).get("moves"))
        .map(JsonNode::asText)
        .containsExactly("2 4", "3 2");
    assertThat(
            ask(Nim.ID, Map.of("start", start, "moves", List.of("2 4", "3 2"), "undo", true))
                .get("moves"))
        .isEmpty();
  }

  @Test
  void badRequestsAreRefusedWithTheReason() throws Exception {
    Map<Map<String, ?>, String> refusals =
        Map.of(
            Map.of("move", "9 9"), "there is no pile 9",
            Map.of("moves", Arrays.asList((String) null)), "is not a whole number",
            Map.of("moves", Collections.nCopies(1001, "1 1")), "up to 1,000 moves",
            Map.of("selected", "<b>"), "is not a whole number",
            Map.of("start", Map.of("numbers", "101")), "100",
            Map.of("start", Map.of("numbers", "1 ".repeat(70_000))), "too large",
            Map.of("start", Map.of("input", "1 1 1", "game", 1)), "no such game",
            Map.of("start", List.of()), "JSON");
    for (Map.Entry<Map<String, ?>, String> refusal : refusals.entrySet()) {
      HttpResponse<String> answer = post(Nim.ID, refusal.getKey());
      assertThat(answer.statusCode()).isIn(400, 413);
      assertThat(Client.json(answer).get("error").asText()).contains(refusal.getValue());
    }
  }
}
