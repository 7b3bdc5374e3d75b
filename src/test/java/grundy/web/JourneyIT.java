package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.games.Catalog;
import grundy.testing.Chromium;
import grundy.testing.Slow;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A learner's first problem, in real Chromium against the packaged server. */
@Slow
class JourneyIT {
  private static final String EDITOR = "document.querySelector('.CodeMirror').CodeMirror";
  private static final String FILL = "shape => getComputedStyle(shape).fill";
  private static final String TOO_WIDE =
      "[document.documentElement, ...document.querySelectorAll('.pane.shown')]"
          + ".some(box => box.scrollWidth > box.clientWidth)";

  @TempDir Path folder;
  private Page page;

  @Test
  void fromAWrongAnswerToASolvedProblemThatOutlivesTheServer() throws Exception {
    List<String> complaints = new ArrayList<>();
    List<String> requests = new ArrayList<>();
    try (Chromium chromium = Chromium.start()) {
      page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      page.setDefaultTimeout(120_000);
      page.onConsoleMessage(message -> complaints.add(message.text()));
      page.onPageError(complaints::add);
      page.onRequest(request -> requests.add(request.url()));

      URI address;
      try (ServerProcess server = ServerProcess.start(folder, 0, "")) {
        address = server.client().address();
        page.navigate(address.toString());
        assertThat(page.url()).doesNotContain("token");
        page.click(".day >> text=Nim Game");
        page.waitForSelector("[data-ready]");
        followACompileError();
        meetTheFailingGame();
        readAHintByKeyboard();
        fixIt();
      }
      try (ServerProcess server = ServerProcess.start(folder, address.getPort(), "")) {
        page.navigate(server.client().address().toString());
        findItAllStillThere();
        readEveryPageOnAPhone(address);
      }
      assertThat(complaints).isEmpty();
      assertThat(requests).isNotEmpty().allMatch(url -> url.startsWith(address.resolve("/") + ""));
    }
  }

  private void followACompileError() {
    new Learner(page).write(Nim.BROKEN_ON_LINE_13);
    page.click("#run");
    awaitOutcome("Compile error");
    page.click("#outcome .fault a");
    assertThat(page.evaluate(EDITOR + ".getCursor().line + 1")).isEqualTo(13);
  }

  private void meetTheFailingGame() throws Exception {
    Path file = Files.writeString(folder.resolve("Mine.java"), Nim.WRONG);
    page.waitForFileChooser(() -> page.click("#upload")).setFiles(file);
    page.waitForSelector("#saved:has-text('Opened Mine.java')");
    page.keyboard().press("Control+Enter");
    awaitOutcome("Cases passed");
    assertTheGameIsDrawn();
    Learner.picture(page, "practice");
    assertThat(source()).isEqualTo(Nim.WRONG);
    assertThat(page.getAttribute(".heading .standing", "aria-label")).isEqualTo("Tried");

    page.click("#stress");
    awaitOutcome("in those runs");
    assertTheGameIsDrawn();

    page.click("text=Run this input");
    awaitOutcome("Game by game");
    assertTheGameIsDrawn();
    assertThat(page.inputValue("#input")).startsWith("1\n").contains("64");
  }

  private void assertTheGameIsDrawn() {
    assertThat(page.textContent("#outcome h1")).contains("Wrong answer");
    assertThat(page.textContent("#outcome .game")).contains("64");
    assertThat(page.isVisible("#outcome svg.drawing")).isTrue();
    // A shape that the stylesheet did not reach is black.
    assertThat(page.locator("#outcome .drawing .taken").first().evaluate(FILL))
        .isNotEqualTo("rgb(0, 0, 0)");
  }

  private void readAHintByKeyboard() {
    page.focus("#tab-outcome");
    page.keyboard().press("ArrowRight");
    page.keyboard().press("ArrowRight");
    page.keyboard().press("Tab");
    page.keyboard().press("Tab");
    page.keyboard().press("Enter");
    assertThat(page.textContent(".spoiler[open] p")).contains("Two piles");
  }

  private void fixIt() {
    page.dispatchEvent(
        "#main",
        "drop",
        Map.of(
            "dataTransfer",
            page.evaluateHandle(
                "text => { const held = new DataTransfer();"
                    + " held.items.add(new File([text], 'Fixed.java')); return held; }",
                Nim.RIGHT)));
    page.waitForSelector("#saved:has-text('Opened Fixed.java')");
    page.keyboard().press("Escape");
    assertThat(page.evaluate("document.activeElement.id")).isEqualTo("run");
    page.click("#submit");
    awaitOutcome("Accepted");
    assertThat(page.getAttribute(".heading .standing", "aria-label")).isEqualTo("Solved");
  }

  private void findItAllStillThere() {
    assertThat(page.textContent(".tally p")).isEqualTo("1 of " + Catalog.all().size() + " solved");
    page.click(".day a:has(.solved)");
    page.waitForSelector("[data-ready]");
    assertThat(source()).isEqualTo(Nim.RIGHT);
    page.click("#tab-past");
    page.click("#past >> text=#1");
    page.waitForSelector("text=Open in the editor");
    assertTheGameIsDrawn();
    page.click("text=Open in the editor");
    page.waitForSelector("#saved:has-text('Opened submission 1')");
    assertThat(source()).isEqualTo(Nim.WRONG);
  }

  private void readEveryPageOnAPhone(URI address) {
    page.setViewportSize(Chromium.PHONE, 740);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    for (String path :
        List.of(
            "/", "/primer", "/submissions", "/submissions/1", "/problems/digits-square-board")) {
      page.navigate(address.resolve(path).toString());
      assertThat(page.evaluate(TOO_WIDE)).as(path).isEqualTo(false);
    }
    page.click("#tab-help");
    page.click("summary:has-text('Editorial')");
    page.click("summary:has-text('Reference solution')");
    page.waitForSelector("#help .cm-keyword");
    assertThat(page.evaluate(TOO_WIDE)).isEqualTo(false);
  }

  private Object source() {
    return new Learner(page).source();
  }

  private void awaitOutcome(String text) {
    new Learner(page).awaitOutcome(text);
  }
}
