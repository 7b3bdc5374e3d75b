package grundy.cli;

import static grundy.testing.Client.json;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Client;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.ByteArrayInputStream;
import java.net.http.HttpClient;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.zip.ZipEntry;
import java.util.zip.ZipInputStream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/**
 * A course of two weeks, from Moodle's files and from Canvas's, in {@code batch} and on the server.
 * Two people share a name, both weeks set one problem, Moodle numbers everyone anew in the second,
 * and all is in one home. Each gradebook is compared whole.
 */
@Slow
class TwoWeeksTest {
  private record Person(String name, String canvasName, int canvasId, List<Integer> participant) {}

  private record HandIn(int person, String problem, String expression) {}

  private static final List<Person> PEOPLE =
      List.of(
          new Person("Ann Lee", "leeann", 4711, List.of(101, 102)),
          new Person("Ann Lee", "leeann", 4712, List.of(102, 101)),
          new Person("Bob Ray", "raybob", 4713, List.of(103, 204)),
          new Person("Cy Ng", "ngcy", 4714, List.of(104, 103)));

  private static final List<List<HandIn>> HAND_INS =
      List.of(
          List.of(
              new HandIn(0, "sum", "a + b"),
              new HandIn(1, "sum", "a - b"),
              new HandIn(2, "sum", "b + a")),
          List.of(
              new HandIn(0, "product", "a * b"),
              new HandIn(1, "sum", "a + b"),
              new HandIn(1, "product", "a / b"),
              new HandIn(3, "sum", "a + b"),
              new HandIn(3, "product", "b * a")));

  private static final String MOODLE =
      """
      Identifier,Full name,ID number,Email address,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
      Participant %d,Ann Lee,s1,ann@example.org,%s,100.00,Yes,-,%s
      Participant %d,Ann Lee,,lee@example.org,%s,100.00,Yes,-,%s
      Participant %d,Bob Ray,s3,bob@example.org,%s,100.00,Yes,-,%s
      Participant %d,Cy Ng,s4,cy@example.org,%s,100.00,Yes,-,%s
      """;

  private static final List<String> WORKSHEETS =
      List.of(
          MOODLE.formatted(101, "", "", 102, "", "See me.", 103, "", "", 104, "", ""),
          MOODLE.formatted(102, "", "", 101, "", "", 204, "", "Ill.", 103, "", ""));

  private static final List<String> FILLED_WORKSHEETS =
      List.of(
          MOODLE.formatted(
              101,
              "100",
              "Grundy: sum 10 of 10 (Accepted).",
              102,
              "0",
              "See me. Grundy: sum 0 of 10 (Wrong answer).",
              103,
              "100",
              "Grundy: sum 10 of 10 (Accepted).",
              104,
              "",
              ""),
          MOODLE.formatted(
              102,
              "75",
              "Grundy: sum 0 of 10 (Not handed in); product 30 of 30 (Accepted).",
              101,
              "25",
              "Grundy: sum 10 of 10 (Accepted); product 0 of 30 (Wrong answer).",
              204,
              "",
              "Ill.",
              103,
              "100",
              "Grundy: sum 10 of 10 (Accepted); product 30 of 30 (Accepted)."));

  private static final String CANVAS =
      """
      Student,ID,SIS User ID,SIS Login ID,Section,Week 1 (901),Week 2 (902),Current Score
      ,,,,,Manual Posting,Manual Posting,
          Points Possible,,,,,10.00,"2,000.00",(read only)
      "Lee, Ann",4711,s1,ann,A,%s,%s,
      "Lee, Ann",4712,,lee,B,%s,%s,
      "Ray, Bob",4713,s3,bob,A,%s,%s,
      "Ng, Cy",4714,s4,cy,B,%s,%s,
      "Student, Test",4799,,0a1b2c,A,,,
      """;

  /** At the start, and after each week. */
  private static final List<String> EXPORTS =
      List.of(
          CANVAS.formatted("", "", "", "", "", "", "EX", ""),
          CANVAS.formatted("10", "", "0", "", "10", "", "EX", ""),
          CANVAS.formatted("10", "1500", "0", "500", "10", "", "EX", "2000"));

  @TempDir Path folder;

  @BeforeEach
  void setTheCourse() throws Exception {
    Needs.program("bwrap");
    Serving.write(
        folder,
        "sum/sample1.in",
        "7 2",
        "sum/sample1.ans",
        "9",
        "product/sample1.in",
        "7 2",
        "product/sample1.ans",
        "14");
    for (String site : List.of("moodle", "canvas")) {
      String head = "class: " + site + "\nseed: 5\nproblems:\n- {problem: ../sum, points: 10}\n";
      Serving.write(
          folder,
          site + "/week1.yaml",
          "title: Week 1\n" + head,
          site + "/week2.yaml",
          "title: Week 2\n" + head + "- {problem: ../product, points: 30}");
    }
  }

  @Test
  void inBatch() throws Exception {
    for (int week = 0; week < 2; week++) {
      for (HandIn each : HAND_INS.get(week)) {
        Person who = PEOPLE.get(each.person());
        String file = each.problem() + ".java";
        Serving.write(
            folder,
            "moodle/download%d/%s_%d_assignsubmission_file_/%s"
                .formatted(week, who.name(), who.participant().get(week), file),
            Serving.printing(each.expression()),
            "canvas/download%d/%s_%d_%d_%s"
                .formatted(
                    week,
                    who.canvasName(),
                    who.canvasId(),
                    90_000 + HAND_INS.get(week).indexOf(each),
                    file),
            Serving.printing(each.expression()));
      }
      assertThat(batch("moodle", week, WORKSHEETS.get(week)))
          .isEqualTo(FILLED_WORKSHEETS.get(week));
      assertThat(batch("canvas", week, EXPORTS.get(week))).isEqualTo(EXPORTS.get(week + 1));
    }
  }

  @Test
  void onTheServer() throws Exception {
    List<String> moodle = new ArrayList<>();
    List<String> canvas = new ArrayList<>();
    for (int week = 0; week < 2; week++) {
      assertThat(host("moodle", week, WORKSHEETS.get(week), moodle, canvas))
          .isEqualTo(FILLED_WORKSHEETS.get(week));
      assertThat(host("canvas", week, EXPORTS.get(week), canvas, moodle))
          .isEqualTo(EXPORTS.get(week + 1));
    }
  }

  private String batch(String site, int week, String gradebook) throws Exception {
    Files.writeString(folder.resolve("grades.csv"), gradebook);
    String out = site + "/marks" + week;
    Invocation batch =
        Invocation.run(
            folder,
            "batch",
            file(site, week),
            site + "/download" + week,
            "--out",
            out,
            "--gradebook",
            "grades.csv");
    assertThat(batch.status()).as(batch.err()).isZero();
    return Files.readString(folder.resolve(out).resolve("gradebook.csv"));
  }

  /**
   * The gradebook is the class list too, each week. The first week's links go into {@code keys}.
   */
  private String host(
      String site, int week, String gradebook, List<String> keys, List<String> otherClass)
      throws Exception {
    try (Serving server = Serving.start(folder, "--class", file(site, week))) {
      Client teacher = server.client();
      JsonNode list = json(teacher.post("/api/people/csv", gradebook));
      keys.addAll(list.get("added").findValuesAsText("key"));
      assertThat(keys).hasSameSizeAs(PEOPLE);
      assertThat(json(teacher.get("/api/people")).findValuesAsText("name"))
          .isEqualTo(PEOPLE.stream().map(Person::name).toList());
      for (String key : otherClass) {
        assertThat(teacher.withKey(key).get("/api/problems").statusCode()).isEqualTo(401);
      }
      assertThat(teacher.get("/api/submissions/1").statusCode()).isEqualTo(404);
      if (week == 0) {
        teacher.put("/api/scoreboard", Map.of("show", site.equals("moodle") ? "hidden" : "names"));
      }
      assertThat(json(teacher.withKey(keys.get(0)).get("/api/scoreboard")))
          .hasSize(site.equals("moodle") ? 1 : PEOPLE.size());
      for (HandIn each : HAND_INS.get(week)) {
        Client student = teacher.withKey(keys.get(each.person()));
        Serving.graded(student, each.problem(), Serving.printing(each.expression()));
      }
      return filled(teacher, gradebook);
    }
  }

  private static String filled(Client teacher, String gradebook) throws Exception {
    HttpResponse<byte[]> marks =
        HttpClient.newHttpClient()
            .send(
                teacher.request("/api/marks").POST(BodyPublishers.ofString(gradebook)).build(),
                BodyHandlers.ofByteArray());
    try (ZipInputStream zip = new ZipInputStream(new ByteArrayInputStream(marks.body()))) {
      for (ZipEntry entry; (entry = zip.getNextEntry()) != null; ) {
        if (entry.getName().equals("gradebook.csv")) {
          return new String(zip.readAllBytes(), UTF_8);
        }
      }
    }
    throw new AssertionError(new String(marks.body(), UTF_8));
  }

  private static String file(String site, int week) {
    return site + "/week" + (week + 1) + ".yaml";
  }
}
