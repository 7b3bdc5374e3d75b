package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.testing.Chromium;
import grundy.testing.Client;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two weeks of a term in Chromium, as the teacher and two students. */
@Slow
class TermIT {
  private static final Path COPIES = Path.of("src/test/submissions/copies/routes");

  @TempDir Path folder;

  private void set(String week, int opensInHours, int closesInHours, String problems)
      throws IOException {
    Files.writeString(
        Files.createDirectories(folder.resolve("term")).resolve("week" + week + ".yaml"),
        "id: week%1$s\ntitle: Week %1$s\nopens: %2$s\ncloses: %3$s\nlate: {per_day: 10, days: 3}\nproblems: [%4$s]\n"
            .formatted(
                week,
                Instant.now().plus(Duration.ofHours(opensInHours)),
                Instant.now().plus(Duration.ofHours(closesInHours)),
                problems));
  }

  private static Page open(Chromium chromium, Client person) {
    Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
    page.setDefaultTimeout(30_000);
    page.navigate(person.address().toString());
    page.waitForSelector("h1:has-text('Assignments')");
    return page;
  }

  private static Learner work(Page page, String week) {
    page.click("nav >> text=Assignments");
    page.click(".assignments >> text=" + week);
    page.click(".day >> text=Nim Game");
    page.waitForSelector("[data-ready]");
    return new Learner(page);
  }

  private static void submit(Learner learner, String source, String outcome) {
    learner.write(source);
    learner.awaitSaved();
    learner.page().click("#submit");
    learner.awaitOutcome(outcome);
  }

  @Test
  void twoWeeks() throws Exception {
    set("1", -100, -2, "nim-game");
    set("2", 50, 100, "nim-game, fun-game");
    try (Chromium chromium = Chromium.start();
        LocalServer server = new LocalServer(folder, folder.resolve("term"))) {
      Client annsKey = server.client().addPerson("Student A", "11");
      Client bobsKey = server.client().addPerson("Student B", "12");
      Page teacher = open(chromium, server.client());
      Page ann = open(chromium, annsKey);
      Page bob = open(chromium, bobsKey);

      assertThat(ann.content()).doesNotContain("Week 2", "week2");
      assertThat(
              ann.navigate(
                      annsKey.address().resolve("/problems/fun-game?assignment=week2").toString())
                  .status())
          .isEqualTo(404);
      submit(work(ann, "Week 1"), Nim.RIGHT + "// OwnIdea", "Accepted");
      assertThat(ann.textContent("#outcome")).contains("1 day late", "10%");
      submit(work(bob, "Week 1"), Nim.WRONG, "hidden case");

      set("2", -1, 100, "nim-game, fun-game");
      Processes.await(
          "week 2 opens", () -> annsKey.get("/api/assignments").body().contains("week2"));
      Learner again = work(ann, "Week 2");
      assertThat(again.source()).as("each week has its own draft").doesNotContain("OwnIdea");
      submit(again, Nim.RIGHT, "Accepted");
      ann.reload();
      assertThat(ann.url()).contains("assignment=week2");
      for (String path :
          List.of(
              "/submissions/1", "/submissions/3/source", "/api/submissions/1?assignment=week2")) {
        assertThat(bobsKey.get(path).statusCode()).as(path).isEqualTo(404);
      }
      for (String path :
          List.of(
              "/class/similar?assignment=week2",
              "/class/people/1?assignment=week1",
              "/api/similar")) {
        assertThat(bobsKey.get(path).statusCode()).as(path).isEqualTo(403);
      }

      teacher.reload();
      teacher.click("tr:has-text('Student B') a >> nth=0");
      teacher.fill("[data-override] [name=points]", "55");
      teacher.fill("[data-override] [name=comment]", "Only the largest piles go wrong.");
      teacher.click("[data-override] button");
      teacher.waitForSelector("[data-override]:has-text('55 of 100')");
      Learner.picture(teacher, "term-person");
      bob.click("nav >> text=Problems");
      assertThat(bob.textContent(".explanation"))
          .contains("10% off", "Set by the teacher to 55", "largest piles");
      Learner.picture(bob, "term-own-marks");
      ann.click("nav >> text=Assignments");
      assertThat(ann.textContent("main")).contains("190 of 300").doesNotContain("Student B");
      Learner.picture(ann, "term-student");

      teacher.click("nav >> text=Assignments");
      Path export =
          Files.writeString(
              folder.resolve("canvas.csv"),
              "Student,ID,Week 1 (1),Week 2 (2)\nStudent A,11,,\nStudent B,12,,\n");
      Path filled =
          teacher.waitForDownload(() -> teacher.setInputFiles("#term-gradebook", export)).path();
      assertThat(filled).content().endsWith("Student A,11,90,100\nStudent B,12,55,\n");
      Learner.picture(teacher, "term-teacher");

      annsKey.awaitVerdict(
          annsKey.submit("fun-game", Files.readString(COPIES.resolve("own01.java"))), 50);
      bobsKey.awaitVerdict(
          bobsKey.submit("fun-game", Files.readString(COPIES.resolve("own01-renamed.java"))), 50);
      teacher.click(".assignments .card:has-text('Week 2') >> text=Class");
      teacher.click("text=Similar programs");
      teacher.click("summary");
      assertThat(teacher.textContent(".copies h3")).isEqualTo("Fun Game: Student A, Student B");
      assertThat(teacher.locator("mark").count()).isGreaterThan(40);
      Learner.picture(teacher, "term-similar");
    }
  }
}
