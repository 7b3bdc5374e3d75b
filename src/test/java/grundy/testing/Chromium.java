package grundy.testing;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import com.microsoft.playwright.options.ColorScheme;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;

/** The system's Chromium, headless and with no traffic of its own. Start one for a test class. */
public final class Chromium implements AutoCloseable {
  public static final int DESKTOP = 1100;
  public static final int PHONE = 360;

  private final Playwright playwright;
  private final Browser browser;

  private Chromium(Playwright playwright, Browser browser) {
    this.playwright = playwright;
    this.browser = browser;
  }

  public static Chromium start() {
    Path program = Needs.program("chromium", "chromium-browser", "google-chrome");
    Playwright playwright =
        Playwright.create(
            new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    try {
      List<String> flags =
          List.of(
              "--disable-background-networking",
              "--disable-component-update",
              "--disable-sync",
              "--disable-quic",
              "--disable-gpu",
              "--no-first-run");
      return new Chromium(
          playwright,
          playwright
              .chromium()
              .launch(new BrowserType.LaunchOptions().setExecutablePath(program).setArgs(flags)));
    } catch (RuntimeException e) {
      playwright.close();
      throw e;
    }
  }

  /** A page with cookies and storage of its own. It trusts a test's own certificate. */
  public Page newPage(int width, ColorScheme scheme) {
    return browser
        .newContext(
            new Browser.NewContextOptions()
                .setViewportSize(width, 800)
                .setColorScheme(scheme)
                .setIgnoreHTTPSErrors(true))
        .newPage();
  }

  @Override
  public void close() {
    try (playwright) {
      browser.close();
    }
  }
}
