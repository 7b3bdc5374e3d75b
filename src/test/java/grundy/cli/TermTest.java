package grundy.cli;

import static grundy.cli.Serving.printing;
import static grundy.cli.Serving.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.games.Catalog;
import grundy.testing.Client;
import grundy.testing.Needs;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --class DIR}, through its API. */
class TermTest {
  private static final String RIGHT = printing("a + b");
  private static final String CANVAS =
      "Student,ID,Week 1 (71),week2 (72),Quiz (73)\nPoints Possible,,10,100,5\n\"Lee, Ann\",11,,,4\n\"Ray, Bob\",12,,,3\n";

  @TempDir Path folder;

  @BeforeEach
  void setTheProblem() throws IOException {
    Needs.program("bwrap");
    write(
        folder,
        "term/sum/sample-1.in",
        "1 2",
        "term/sum/sample-1.ans",
        "3",
        "term/sum/2.in",
        "5 7",
        "term/sum/2.ans",
        "12");
  }

  private static String hoursFromNow(int hours) {
    return Instant.now().plus(Duration.ofHours(hours)).toString();
  }

  private static JsonNode submit(Client student, String assignment, String source)
      throws Exception {
    HttpResponse<String> answer =
        student.post(
            "/api/submissions",
            Map.of("assignment", assignment, "problem", "sum", "source", source));
    return student.awaitVerdict(Client.json(answer).get("id").asLong(), 50);
  }

  private static JsonNode ownCell(Client student, String assignment) throws Exception {
    return Client.json(student.get("/api/scoreboard?assignment=" + assignment))
        .findParent("you")
        .at("/problems/0");
  }

  @Test
  void lateWorkTheTeachersWordAndTheTermsMarks() throws Exception {
    write(
        folder,
        "term/week1.yaml",
        "title: Week 1\ncloses: "
            + hoursFromNow(-25)
            + "\nlate: {per_day: 10, days: 3}\nproblems: [./sum]",
        "term/second/week2.yaml",
        "title: Week 2\ncloses: " + hoursFromNow(5) + "\nproblems: [../sum]");
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann Lee", "11");
      Client bob = teacher.addPerson("Bob Ray", "12");
      assertThat(ann.post("/api/submissions", Map.of("problem", "sum", "source", RIGHT)).body())
          .contains("--assignment: week1, week2");
      assertThat(ann.post("/api/submissions", Map.of("problem", "sun", "source", RIGHT)).body())
          .contains("No assignment has this problem");

      assertThat(submit(ann, "week1", RIGHT).get("lateness").asText())
          .contains("2 days late", "20%");
      submit(bob, "week1", RIGHT);
      submit(bob, "week2", printing("a - b"));
      teacher.put("/api/people/2/extension", Map.of("assignment", "week1", "minutes", 120));

      assertThat(ownCell(ann, "week1").get("deduction").asInt()).isEqualTo(20);
      assertThat(ann.get("/?assignment=week1").body()).contains("20% off: 100 − 20");
      assertThat(ownCell(bob, "week1").get("points").asInt()).isEqualTo(90);
      assertThat(teacher.get("/class?assignment=week1").body()).contains("120 min");

      Map<String, Object> word =
          Map.of("problem", "sum", "points", 7.5, "comment", "<b>Nearly</b>");
      assertThat(teacher.put("/api/people/2/override", word).statusCode())
          .as("two assignments have it")
          .isEqualTo(400);
      assertThat(teacher.put("/api/people/2/override?assignment=week2", word).statusCode())
          .isEqualTo(204);
      teacher.post("/api/problems/sum/regrade?assignment=week2", "");
      Processes.await(
          "the regrading ends", () -> teacher.post("/api/term/marks", CANVAS).statusCode() == 200);

      assertThat(ownCell(bob, "week2").get("computedPoints").asInt()).isZero();
      assertThat(bob.get("/?assignment=week2").body()).contains("&lt;b&gt;Nearly");
      assertThat(ann.get("/api/scoreboard?assignment=week2").body()).doesNotContain("Nearly");
      assertThat(Client.json(bob.get("/api/term")))
          .singleElement()
          .matches(row -> row.get("total").asDouble() == 97.5);
      assertThat(teacher.post("/api/term/marks", CANVAS).body())
          .endsWith("\"Lee, Ann\",11,8,,4\n\"Ray, Bob\",12,9,7.5,3\n");

      teacher.send(teacher.request("/api/people/2/override?assignment=week2&problem=sum").DELETE());
      assertThat(ownCell(bob, "week2").get("points").asInt()).isZero();
    }
  }

  @Test
  void marksFollowARenamedProblemAndTheExportNamesWorkThatEarnsNothing() throws Exception {
    write(folder, "term/week1.yaml", "title: Week 1\nproblems: [./sum, nim-game]");
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client teacher = server.client();
      submit(teacher.addPerson("Ann Lee", "11"), "week1", RIGHT);
      teacher.addPerson("Bob Ray", "12");
      teacher.put("/api/people/2/override", Map.of("problem", "sum", "points", 40));
    }
    Files.move(folder.resolve("term/sum"), folder.resolve("term/a sum"));
    write(folder, "term/week1.yaml", "title: Week 1\nproblems: [./a sum, nim-game]");
    Serving.start(folder, "--class", "term").close();
    Files.move(folder.resolve("term/a sum"), folder.resolve("term/add"));
    write(folder, "term/week1.yaml", "title: Week 1\nproblems: [./add, nim-game]");
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client teacher = server.client();
      Processes.await(
          "the regrading ends", () -> teacher.post("/api/term/marks", CANVAS).statusCode() == 200);
      assertThat(teacher.post("/api/term/marks", CANVAS).body())
          .endsWith("\"Lee, Ann\",11,5,,4\n\"Ray, Bob\",12,2,,3\n");
    }
    Files.move(folder.resolve("term/add"), folder.resolve("term/other"));
    write(folder, "term/other/2.ans", "0");
    write(folder, "term/week1.yaml", "title: Week 1\nproblems: [./other, nim-game]");
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client teacher = server.client();
      HttpRequest.Builder export =
          teacher
              .request("/api/term/marks")
              .header("Accept", "application/json")
              .POST(HttpRequest.BodyPublishers.ofString(CANVAS));
      assertThat(teacher.send(export).body())
          .contains("submissions to add are kept but earn nothing");
    }
  }

  @Test
  void aReferenceStaysShutWhileAnyWorkOnItsProblemCanEarnPoints() throws Exception {
    String over = "closes: " + hoursFromNow(-30);
    write(
        folder,
        "term/a.yaml",
        over + "\nproblems: [nim-game, misere-nim]",
        "term/b.yaml",
        over + "\nlate: {per_day: 10, days: 2}\nproblems: [poker-nim]",
        "term/secret.yaml",
        "opens: " + hoursFromNow(5) + "\nproblems: [nim-game, fun-game]");
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client ann = server.client().addPerson("Ann Lee", "11");

      assertThat(ann.get("/problems/misere-nim/reference").statusCode()).isEqualTo(200);
      assertThat(ann.get("/problems/nim-game/reference").statusCode()).isEqualTo(403);
      assertThat(ann.get("/problems/poker-nim/reference").statusCode()).isEqualTo(403);
      assertThat(ann.get("/problems/nim-game?assignment=secret").statusCode()).isEqualTo(404);
      assertThat(ann.get("/api/problems?assignment=a&problem=misere-nim").body())
          .doesNotContain(Catalog.named("nim-game").technique());
      for (String path :
          List.of("/", "/api/assignments", "/api/term", "/api/problems", "/problems/fun-game")) {
        assertThat(ann.get(path).body()).as(path).doesNotContain("secret", "Fun Game");
      }
    }
  }

  @Slow
  @Test
  void aPracticeSheetShowsNoCaseThatAnExamHidesAndNextWeekIsNoEdit() throws Exception {
    String exam = "id: exam\ncloses: " + hoursFromNow(5) + "\nproblems: [./sum]";
    write(
        folder, "term/sheet.yaml", "hide_cases: false\nproblems: [./sum]", "term/exam.yaml", exam);
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann Lee", "11");
      assertThat(submit(ann, "sheet", printing("3")).toString()).doesNotContain("5 7");
      submit(ann, "exam", RIGHT);
      teacher.put("/api/people/1/override?assignment=exam", Map.of("problem", "sum", "points", 90));

      write(
          folder, "term/exam.yaml", "id: exam\nopens: " + hoursFromNow(6) + "\nproblems: [./sum]");
      Processes.await(
          "it is refused", () -> teacher.get("/").body().contains("looks like another assignment"));
      write(folder, "term/exam.yaml", exam.replace("./sum", "{problem: ./sum, points: 50}"));
      Processes.await(
          "the marks wait",
          () -> teacher.get("/api/marks?assignment=exam").body().contains("more points for sum"));
    }
  }

  @Slow
  @Test
  void filesTakeEffectWithoutARestartAndABrokenOneKeepsItsLastGoodVersion() throws Exception {
    write(folder, "term/week1.yaml", "problems: [./sum]");
    String key;
    try (Serving server = Serving.start(folder, "--class", "term/week1.yaml")) {
      Client ann = server.client().addPerson("Ann Lee", "11");
      key = ann.token();
      submit(ann, "", RIGHT);
    }
    try (Serving server = Serving.start(folder, "--class", "term")) {
      Client teacher = server.client();
      Client ann = teacher.withKey(key);
      write(
          folder,
          "term/week1.yaml",
          "problems: [{problem: ./sum, points: 30}]",
          "term/week2.yaml",
          "problems: [nim-game]");
      Processes.await(
          "both are in force",
          () ->
              Client.json(ann.get("/api/assignments"))
                  .findValuesAsText("maxTotal")
                  .equals(List.of("30", "100")));
      assertThat(Client.json(ann.get("/api/term")).at("/0/total").asInt()).isEqualTo(30);

      write(
          folder,
          "term/week1.yaml",
          "problems: [./sum",
          "term/week3.yaml",
          "class: another\nproblems: [fun-game]");
      Files.delete(folder.resolve("term/week2.yaml"));
      Processes.await(
          "the teacher is told", () -> teacher.get("/").body().contains("It is not served"));

      assertThat(teacher.get("/").body())
          .contains("not valid YAML", "Its last good version stays", "is for the class another");
      assertThat(ann.get("/").body()).doesNotContain("YAML", "week2");
      assertThat(submit(ann, "", RIGHT).get("verdict").asText()).isEqualTo("AC");
      assertThat(teacher.post("/api/term/marks", CANVAS).statusCode()).isEqualTo(409);
    }
  }
}
