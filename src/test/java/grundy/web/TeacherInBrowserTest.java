package grundy.web;

import static grundy.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Dialog;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.testing.Chromium;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.concurrent.Semaphore;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class TeacherInBrowserTest {
  @TempDir Path home;

  @Test
  void theTeacherManagesPeopleAndMarksWithoutLeavingThePages() throws Exception {
    Semaphore verdicts = new Semaphore(0);
    try (Chromium chromium = Chromium.start();
        LocalServer server =
            new LocalServer(
                home, "seed: 7\nproblems: [nim-game]\n", verdicts::acquireUninterruptibly)) {
      Client teacher = server.client();
      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      page.onDialog(Dialog::accept);
      page.navigate(teacher.address().toString());
      page.click("nav >> text=Class");
      page.fill("[name=name]", "An <Lee>");
      page.dblclick("#add .primary");
      page.waitForSelector("#said:has-text('Added An <Lee>.')");
      assertThat(json(teacher.get("/api/people"))).hasSize(1);

      Client ann = teacher.withKey(page.textContent("#links td:last-child").replaceAll(".*=", ""));
      long sent = ann.submit(Nim.ID, Nim.BROKEN_ON_LINE_13);
      try {
        page.click("#download");
        page.waitForSelector("#said.warning:has-text('queue')");
      } finally {
        verdicts.release(1_000);
      }
      ann.awaitVerdict(sent, 50);

      Path export = Files.writeString(home.resolve("c.csv"), "Student,ID,A (1),B (2)\nAnn,11,,\n");
      page.waitForFileChooser(() -> page.click("text=Fill a gradebook")).setFiles(export);
      page.waitForSelector("#said.warning:has-text('A (1), B (2)')");
      page.fill("#column", "B (2)");
      Learner.picture(page, "column");
      assertThat(page.waitForDownload(() -> page.click("text=Fill that column")).path())
          .isNotEmptyFile();

      page.click(".scores >> text=An <Lee>");
      page.fill("#correct [name=name]", "Ann Lee");
      page.fill("#correct [name=id]", "s11");
      page.click("#correct button");
      page.waitForSelector("h1:has-text('Ann Lee')");
      Learner.picture(page, "corrected");
      assertThat(json(teacher.get("/api/people")).findValuesAsText("id")).containsExactly("s11");

      page.click("text=Remove from the class");
      page.waitForSelector("text=Their work is kept");
      assertThat(ann.get("/api/problems").statusCode()).isEqualTo(401);
      page.click("nav >> text=Class");
      Learner.picture(page, "removed");
      page.click("h2:has-text('Removed') + ul a");
      page.click("text=Take them back");
      Client back = teacher.withKey(page.textContent("#links td:last-child").replaceAll(".*=", ""));
      assertThat(back.submission(sent).get("verdict").asText()).isEqualTo("CE");
    }
  }
}
