package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.WaitForSelectorState;
import grundy.games.Catalog;
import grundy.games.kit.input.TypedNumbers;
import grundy.problem.Games;
import grundy.problem.Size;
import grundy.testing.Chromium;
import grundy.testing.Slow;
import grundy.web.http.Token;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/**
 * The Play tab in real Chromium. With -Dshots=FOLDER it saves a picture of every kind of position.
 */
@Slow
class PlayIT {
  private static final String TOO_WIDE =
      "[document.documentElement, document.getElementById('play')].some(box => box.scrollWidth > box.clientWidth)";

  @TempDir static Path home;
  private static LocalServer server;
  private static Chromium chromium;

  private final List<String> errors = new ArrayList<>();
  private Page page;

  @BeforeAll
  static void start() {
    chromium = Chromium.start();
    server = new LocalServer(home, Token.of(""));
  }

  @AfterAll
  static void stop() {
    if (chromium != null) {
      chromium.close();
      server.close();
    }
  }

  @BeforeEach
  void signIn() {
    page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
    page.setDefaultTimeout(60_000);
    page.onPageError(errors::add);
    page.navigate(server.client().address().toString());
  }

  @AfterEach
  void noScriptFailed() {
    page.close();
    assertThat(errors).isEmpty();
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "poker-nim",
        "nimble-game",
        "tower-breakers-again",
        "chessboard-game-again",
        "digits-square-board",
        "fun-game",
        "powers-game",
        "deforestation",
        "tower-breakers-final-battle",
        "token-on-a-graph"
      })
  void theHintedMoveIsMadeByPointingOnAPhoneAndAnotherByKeyboard(String id) {
    open(id);
    click("#play-notes");
    click("#play-hint");
    shoot(id + "-desk");
    page.setViewportSize(Chromium.PHONE, 740);
    while (page.isDisabled("#play-undo")) {
      shoot(id + "-phone");
      assertThat(page.evaluate(TOO_WIDE)).isEqualTo(false);
      // Cuts cross in the middle, where the later one would get the click.
      Locator hinted = page.locator("#play-position .hinted").first();
      if (id.equals("digits-square-board")) {
        hinted.click(new Locator.ClickOptions().setPosition(8, 8));
      } else {
        hinted.click();
      }
      settle();
    }
    shoot(id + "-moved");
    click("#play-undo");
    page.focus("#play-notes");
    press("Tab");
    press("ArrowRight");
    for (int presses = 0; presses < 5 && page.isDisabled("#play-undo"); presses++) {
      press("Enter");
    }
    assertThat(page.textContent(".play-latest")).contains("You: ");
  }

  @ParameterizedTest
  @ValueSource(strings = {"misere-nim", "deforestation", "tower-breakers-final-battle"})
  void aLargeGameScrollsInsideThePage(String id) {
    Games games = Catalog.named(id).games();
    List<String> numbers =
        TypedNumbers.split(games.gameAt(games.generate("mixed", Size.MAX, 1, 0), 0).text());
    page.setViewportSize(Chromium.PHONE, 740);
    page.emulateMedia(new Page.EmulateMediaOptions().setColorScheme(ColorScheme.DARK));
    open(id);
    page.check("#play-second");
    page.fill(
        "#play-numbers",
        String.join(" ", numbers.subList(numbers.size() == 1 ? 0 : 1, numbers.size())));
    press("Enter");
    assertThat(page.textContent(".play-latest")).contains("Opponent: ");
    assertThat(page.evaluate(TOO_WIDE)).isEqualTo(false);
    shoot(id + "-large");
  }

  @Test
  void aGameOfOnesOwnNumbersIsLostReviewedAndWon() {
    open(Nim.ID);
    page.fill("#play-numbers", "1 2");
    press("Enter");
    type("2 3");
    assertThat(page.textContent("#play-refusal")).isEqualTo("Pile 2 holds only 2");
    type("2 2");
    assertThat(page.textContent(".play-ending:focus"))
        .contains("You lose", "Move 1 threw the win away");
    shoot("lost");
    click("text=Go back to that move");
    click("[data-move='2 1']");
    click(".spot[data-move]");
    assertThat(page.textContent(".play-ending")).contains("You win");
  }

  @Test
  void theFailingGameIsPlayedOnTheSideThatTheProgramBacked() {
    page.navigate(server.client().address().resolve("/problems/" + Nim.ID).toString());
    page.waitForSelector(".CodeMirror");
    page.evaluate(
        "text => document.querySelector('.CodeMirror').CodeMirror.setValue(text)",
        "class Mine { static String nimGame(int[] piles) { return \"First\"; } }");
    page.click("#submit");
    page.waitForSelector(".challenge");
    shoot("failing");
    click(".challenge");
    assertThat(page.textContent("#play"))
        .contains("says First wins, so take First and try")
        .doesNotContain("You lose");
    shoot("challenge");
    while (page.locator(".play-ending").count() == 0) {
      click("#play-position [data-move] >> nth=0");
    }
    assertThat(page.textContent(".play-ending")).contains("You lose", "Your program printed");
    shoot("challenge-lost");
    page.click("[data-result]");
    assertThat(page.isVisible("#outcome .game")).isTrue();
  }

  @Test
  void aDoubleClickIsOneMoveAndTheGameOutlastsAReload() {
    open(Nim.ID);
    page.fill("#play-numbers", "7 7 7");
    press("Enter");
    page.locator(".spot[data-move='1 1']").dblclick(new Locator.DblclickOptions().setDelay(200));
    settle();
    String position = page.textContent(".play-summary");
    open(Nim.ID);
    assertThat(page.textContent(".play-summary")).isEqualTo(position);
    click("#play-undo");
    assertThat(page.isDisabled("#play-undo")).isTrue();
    String start = page.textContent(".play-summary");
    type("1 1");
    type("2 1");
    click("#play-again");
    assertThat(page.textContent(".play-summary")).isEqualTo(start).isNotEqualTo(position);
  }

  private void open(String id) {
    page.navigate(server.client().address().resolve("/problems/" + id).toString());
    page.waitForSelector(
        ".CodeMirror", new Page.WaitForSelectorOptions().setState(WaitForSelectorState.ATTACHED));
    click("#tab-play");
  }

  private void type(String move) {
    page.fill("#play-typed", move);
    press("Enter");
  }

  private void click(String selector) {
    page.click(selector);
    settle();
  }

  private void press(String key) {
    page.keyboard().press(key);
    settle();
  }

  private void settle() {
    page.waitForSelector("#play:not([aria-busy]) .play-board");
  }

  private void shoot(String name) {
    String folder = System.getProperty("shots");
    if (folder != null) {
      page.screenshot(new Page.ScreenshotOptions().setPath(Path.of(folder, name + ".png")));
    }
  }
}
