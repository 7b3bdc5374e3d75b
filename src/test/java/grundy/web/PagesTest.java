package grundy.web;

import static grundy.testing.Client.json;
import static grundy.web.ApiTest.assertError;
import static java.nio.charset.StandardCharsets.UTF_16;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.engine.compile.SourceFile;
import grundy.games.Catalog;
import grundy.games.CatalogProblem;
import grundy.games.course.Lesson;
import grundy.problem.Verdict;
import grundy.store.history.Gradings;
import grundy.testing.Client;
import grundy.testing.Processes;
import grundy.web.http.Token;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.TestInstance;
import org.junit.jupiter.api.io.TempDir;

@TestInstance(TestInstance.Lifecycle.PER_CLASS)
class PagesTest {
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
  void aProblemsPageHoldsNoHelpUntilItIsAskedFor() throws Exception {
    for (CatalogProblem problem : Catalog.all()) {
      String path = "/problems/" + problem.id();
      Lesson lesson = Lesson.of(problem);
      String page = page(path);
      assertThat(page).contains(lesson.statement().html(), "public class Solution");
      for (int hint = 0; hint < Lesson.HINTS; hint++) {
        String text = lesson.hints().get(hint).html();
        assertThat(page(path + "/hints/" + (hint + 1))).isEqualTo(text);
        assertThat(page).doesNotContain(text);
      }
      assertThat(page).doesNotContain(lesson.editorial().html());
      assertThat(page(path + "/editorial")).contains(lesson.editorial().html());
      assertThat(page(path + "/reference"))
          .contains("static void solve(", "<b>Method.</b>")
          .doesNotContain("&lt;p&gt;", "{@");
    }
    assertError(client.get("/problems/nim-game/hints/4"), 404);
    assertError(client.get("/problems/chess"), 404);
  }

  @Test
  void submissionsArePagedAndTheirTextStaysText() throws Exception {
    SourceFile source = new SourceFile("\"><em>.java", "// </code><em>{{title}}\n");
    for (int each = 0; each < 27; each++) {
      server
          .history()
          .record(
              Gradings.NIM.judged(),
              Gradings.of(Verdict.WA, Gradings.NIM.judged().limits(), source));
    }
    assertThat(page("/submissions"))
        .contains(">#27<", ">#3<", "Page 1 of 2")
        .doesNotContain(">#2<", "<em>");
    assertThat(page("/submissions?page=2")).contains(">#2<", ">#1<").doesNotContain(">#3<");
    assertThat(page("/submissions?page=99")).contains("Page 2 of 2");
    assertThat(page("/submissions?problem=fun-game")).contains("Nothing is submitted yet");
    assertError(client.get("/submissions?page=0"), 400);

    assertThat(page("/submissions/1")).contains("&lt;em&gt;{{title}}").doesNotContain("<em>");
    assertThat(page("/submissions/1/report")).contains("<style>", "Wrong answer");
    HttpResponse<String> download = client.get("/submissions/1/source");
    assertThat(download.body()).isEqualTo(source.text());
    assertThat(download.headers().firstValue("Content-Disposition"))
        .contains("attachment; filename=\"___em_.java\"; filename*=UTF-8''%22%3E%3Cem%3E.java");
  }

  @Test
  void runShowsEachGameAndKeepsNothing() throws Exception {
    long before = server.history().count(null);
    String outcome = outcomeOf(trial("/run", Nim.WRONG, "2\n2\n4 4\n1\n64"));
    assertThat(outcome)
        .contains("Wrong answer", "✓</b> <samp>Second", "✕</b> <samp>Second", "Every move loses")
        .contains("shrunk from this input", "<svg class=\"drawing\"");
    assertThat(server.history().count(null)).isEqualTo(before);
  }

  @Test
  void runRefusesAnInputThatBreaksTheBounds() throws Exception {
    Map<String, String> attempt =
        Map.of("problem", Nim.ID, "source", Nim.RIGHT, "input", "1\n1\n101");
    assertThat(assertError(client.post("/run", attempt), 400)).contains("101", "100");
  }

  @Test
  void aStoppedSearchMakesWayForTheNext() throws Exception {
    String search = trial("/stress", Nim.RIGHT, "");
    Processes.await("it searches", () -> page(search).contains("<progress"));
    assertThat(client.send(client.request(search).DELETE()).statusCode()).isEqualTo(204);
    assertThat(page(search)).contains("Stopped");
    assertThat(outcomeOf(trial("/stress", Nim.BROKEN_ON_LINE_13, "")))
        .contains("Compile error", "#source-1-line-13");
  }

  @Test
  void anUploadIsDecodedAsGradeWouldDecodeIt() throws Exception {
    String source = "class Misère {}\n";
    HttpResponse<String> answer =
        client.send(client.request("/decode").POST(BodyPublishers.ofString(source, UTF_16)));
    assertThat(json(answer).get("text").asText()).isEqualTo(source);
  }

  @Test
  void aTechniqueIsShownOnlyOnRequest() throws Exception {
    String technique = Catalog.named("tower-breakers-revisited").technique();
    assertThat(page("/")).doesNotContain(technique);
    assertThat(page("/?techniques")).contains(technique);
    assertThat(page("/api/problems")).contains(technique);
  }

  @Test
  void runShowsStandardOutputBesideTheAnswers() throws Exception {
    String source =
        """
      public class Solution {
        public static void main(String[] args) throws Exception {
          System.out.println("debugging");
          try (var out = new java.io.PrintWriter(System.getenv("OUTPUT_PATH"))) { out.println("First"); }
        }
      }""";
    assertThat(outcomeOf(trial("/run", source, "1\n1\n1")))
        .contains("Right on this input", "debugging");
  }

  private String page(String path) throws Exception {
    HttpResponse<String> answer = client.get(path);
    assertThat(answer.statusCode()).as(path).isEqualTo(200);
    return answer.body();
  }

  private String trial(String path, String source, String input) throws Exception {
    return json(client.post(path, Map.of("problem", Nim.ID, "source", source, "input", input)))
        .get("fragment")
        .asText();
  }

  private String outcomeOf(String trial) throws Exception {
    Processes.await("it ends", () -> !page(trial).contains("aria-busy"));
    return page(trial);
  }
}
