package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Keyboard;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.testing.Chromium;
import grundy.testing.Processes;
import grundy.testing.Slow;
import java.net.URI;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The editor loses no work and the page does not mislead, in real Chromium. */
@Slow
class EditorIT {
  private static final String ENDLESS =
      "public class Solution {\n  public static void main(String[] args) {\n    while (true) {}\n  }\n}\n";

  @TempDir Path folder;

  @Test
  void draftsSurviveTwoTabsReplacingAnAbsentServerAndAnotherPort() throws Exception {
    try (Chromium chromium = Chromium.start()) {
      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      String typed = "the quick brown fox jumps over the lazy dog 0123456789 ".repeat(3);
      Learner one;
      int port;
      try (ServerProcess server = ServerProcess.start(folder, 0, "same")) {
        URI address = server.client().address();
        port = address.getPort();
        page.navigate(address.toString());
        page.evaluate("localStorage.setItem('source:fun-game', '// from the first release')");
        one = Learner.open(page, address, Nim.ID);
        Learner two = Learner.open(page.context().newPage(), address, Nim.ID);
        page.bringToFront();
        one.write("// ");
        page.keyboard().type(typed, new Keyboard.TypeOptions().setDelay(25));
        one.awaitSaved();
        assertThat(one.source()).isEqualTo("// " + typed);
        Processes.await("the idle tab follows", () -> two.source().equals("// " + typed));
        two.page().click(".CodeMirror");
        two.page().keyboard().press("ControlOrMeta+z");
        assertThat(two.source()).isEqualTo("// " + typed);
        assertThat(server.client().get("/problems/nim-game/earlier-drafts").body()).isBlank();
        two.page().close();

        page.click("#reset");
        one.awaitSaved();
        page.reload();
        page.waitForSelector("[data-ready]");
        assertThat(one.source()).contains("Your idea goes here");
        page.click("#tab-past");
        page.click("#past summary");
        Learner.picture(page, "earlier-drafts");
        page.click("text=Restore");
        Processes.await("it is restored", () -> one.source().equals("// " + typed));
        one.awaitSaved();
      }
      one.write("// while the server is away");
      page.waitForSelector("#unsaved:has-text('open its new address')");
      assertThat(page.textContent("#saved")).isEqualTo("Not saved");
      Learner.picture(page, "unsaved");
      assertThat(page.waitForDownload(() -> page.click("#download")).path())
          .hasContent("// while the server is away");
      List<String> asked = new ArrayList<>();
      page.onceDialog(
          dialog -> {
            asked.add(dialog.type());
            dialog.accept();
          });
      page.navigate("about:blank");
      assertThat(asked).containsExactly("beforeunload");
      try (ServerProcess server = ServerProcess.start(folder, port, "same")) {
        assertThat(Learner.open(page, server.client().address(), Nim.ID).source())
            .isEqualTo("// while the server is away");
      }
      try (ServerProcess server = ServerProcess.start(folder, 0, "")) {
        assertThat(Learner.open(page, server.client().address(), Nim.ID).source())
            .isEqualTo("// while the server is away");
        assertThat(Learner.open(page, server.client().address(), "fun-game").source())
            .isEqualTo("// from the first release");
      }
    }
  }

  @Test
  void aTabThatWaitedForTheServerYieldsToANewerDraftAndSaysSo() throws Exception {
    try (Chromium chromium = Chromium.start()) {
      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      Learner waiting;
      int port;
      try (ServerProcess server = ServerProcess.start(folder, 0, "")) {
        port = server.client().address().getPort();
        waiting = Learner.open(page, server.client().address(), Nim.ID);
      }
      waiting.write("// older");
      page.waitForSelector("#unsaved");
      try (ServerProcess server = ServerProcess.start(folder, port, "")) {
        URI address = server.client().address();
        page.waitForSelector("#unsaved:has-text('Open the new address')");
        Learner elsewhere =
            Learner.open(chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT), address, Nim.ID);
        elsewhere.write("// newer");
        elsewhere.awaitSaved();

        page.context().newPage().navigate(address.toString());
        page.waitForSelector("#conflict:has-text('A newer draft')");
        Processes.await("it shows the newer", () -> waiting.source().equals("// newer"));
        assertThat(page.isVisible("#unsaved")).isFalse();
        assertThat(server.client().get("/problems/nim-game/earlier-drafts").body())
            .contains("// older");
        Learner.picture(page, "conflict");
        page.click("#dismiss");
        assertThat(page.isVisible("#conflict")).isFalse();

        waiting.write("// on from the newer");
        waiting.awaitSaved();
        assertThat(page.isVisible("#conflict")).isFalse();
        elsewhere.page().keyboard().insertText(", unaware");
        elsewhere.page().waitForSelector("#conflict:has-text('replaced a draft')");
      }
    }
  }

  @Test
  void thePageSaysWhatIsSo() throws Exception {
    try (Chromium chromium = Chromium.start();
        ServerProcess server = ServerProcess.start(folder, 0, "")) {
      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      Learner learner = Learner.open(page, server.client().address(), Nim.ID);
      learner.write(Nim.RIGHT);
      page.dblclick("#submit");
      page.dblclick("#run");
      learner.awaitOutcome("Right on this input");
      page.waitForSelector("#last:has-text('Submission 1: Accepted')");
      page.waitForSelector(".heading .standing.solved");
      assertThat(server.client().get("/api/submissions/2").statusCode()).isEqualTo(404);
      Learner.picture(page, "run");

      page.click("#input-box summary");
      page.fill("#input", "1 1 101");
      page.click("#run");
      learner.awaitOutcome("Not run");

      learner.write(Nim.WRONG);
      page.click("#submit");
      page.click("text=Run this input");
      learner.awaitOutcome("Game by game");
      page.click("#undo-input");
      assertThat(page.inputValue("#input")).isEqualTo("1 1 101");

      learner.write(ENDLESS);
      page.click("#submit");
      page.click("#stop");
      learner.awaitOutcome("Stopped");

      page.click("#submit");
      learner.awaitOutcome("Solution.java:3");
      page.click(".CodeMirror");
      page.keyboard().press("ControlOrMeta+Home");
      page.keyboard().insertText("\n\n");
      page.click("#outcome a[href='#source-1-line-3']");
      assertThat(
              page.evaluate(
                  "document.querySelector('.CodeMirror').CodeMirror.getCursor().line + 1"))
          .isEqualTo(5);
      Learner.picture(page, "time-out");
      page.click(".CodeMirror");
      page.keyboard().press("Shift+Tab");
      assertThat(page.evaluate("document.activeElement.id")).isEqualTo("reset");

      page.click("#stress");
      page.waitForSelector("#outcome .live");
      server.process().destroyForcibly().waitFor();
      page.waitForSelector("#outcome h1:has-text('Waiting for the server')");
      try (ServerProcess again =
          ServerProcess.start(
              folder, server.client().address().getPort(), server.client().token())) {
        learner.awaitOutcome("no longer kept");
        assertThat(page.isVisible("#trouble")).isFalse();
        page.navigate(again.client().address().resolve("/submissions").toString());
        page.click("text=Filter by problem");
        Learner.picture(page, "submissions");
      }
    }
  }
}
