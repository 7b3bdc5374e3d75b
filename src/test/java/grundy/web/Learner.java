package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import grundy.testing.Chromium;
import java.net.URI;
import java.nio.file.Path;
import java.util.List;

/** A problem's page in Chromium, as a learner works it. */
record Learner(Page page) {
  static Learner open(Page page, URI signIn, String problem) {
    page.setDefaultTimeout(120_000);
    page.navigate(signIn.toString());
    page.waitForURL(url -> !url.contains("token"));
    page.navigate(signIn.resolve("/problems/" + problem).toString());
    page.waitForSelector("[data-ready]");
    return new Learner(page);
  }

  void write(String source) {
    page.click(".CodeMirror");
    page.keyboard().press("ControlOrMeta+a");
    page.keyboard().insertText(source);
  }

  String source() {
    return (String) page.evaluate("document.querySelector('.CodeMirror').CodeMirror.getValue()");
  }

  void awaitSaved() {
    page.waitForSelector("#saved:has-text('Draft saved')");
  }

  void awaitOutcome(String text) {
    page.waitForSelector("#outcome .result:not([aria-busy]):has-text('" + text + "')");
  }

  /** With -Dscreenshots=DIR, keeps a picture there, at desk width and at phone width. */
  static void picture(Page page, String name) {
    String folder = System.getProperty("screenshots");
    for (int width : List.of(Chromium.PHONE, Chromium.DESKTOP)) {
      page.setViewportSize(width, 800);
      assertThat(page.evaluate("document.documentElement.scrollWidth > innerWidth"))
          .as(name + " is too wide")
          .isEqualTo(false);
      if (folder != null) {
        page.screenshot(
            new Page.ScreenshotOptions()
                .setFullPage(true)
                .setPath(Path.of(folder, name + "-" + width + ".png")));
      }
    }
  }
}
