package grundy.view.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import com.microsoft.playwright.options.Media;
import grundy.engine.judge.CaseResult;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Transcript;
import grundy.problem.Verdict;
import grundy.testing.Chromium;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

@Slow
class ReportInBrowserTest {
  private static final String OVERFLOW = "document.documentElement.scrollWidth > innerWidth";

  /** The text of each cell or label that is wider than its column. */
  private static final String SPILLING =
      """
      [...document.querySelectorAll('.badge, .gauge span, .comparison th')].filter(part => {
        const cell = part.closest('td, th');
        const right = cell ? cell.getBoundingClientRect().right
            : part.nextElementSibling?.getBoundingClientRect().left;
        const text = document.createRange();
        text.selectNode(part.matches('th') ? part.lastChild : part);
        return !part.querySelector('.unseen') && text.getBoundingClientRect().right > right + 0.5;
      }).map(part => part.textContent).join()
      """;

  private static final String HIDDEN =
      """
      [...document.querySelectorAll('pre')].filter(block =>
        !block.checkVisibility() || block.scrollHeight > block.clientHeight).length
      """;

  @TempDir Path folder;

  @Test
  void fitsAPhoneLinksToLinesAndKeepsTextAsText() {
    try (Chromium chromium = Chromium.start()) {
      Page page = chromium.newPage(Chromium.PHONE, ColorScheme.DARK);
      List<String> complaints = new ArrayList<>();
      page.onConsoleMessage(message -> complaints.add(message.text()));

      for (Verdict verdict : EnumSet.complementOf(EnumSet.of(Verdict.SKIPPED))) {
        show(page, Results.typical(verdict));
        assertThat(page.textContent("h1")).contains(verdict.title());
        assertThat(page.evaluate(OVERFLOW)).as(verdict.title()).isEqualTo(false);
        assertThat(page.evaluate(SPILLING)).isEqualTo("");
      }

      show(page, Results.typical(Verdict.CE));
      page.click(".fault a");
      assertThat(page.textContent(":target mark")).isEqualTo("sum");

      String markup =
          "\"'></title></pre><em id=injected>{{title}}\u001b[2J\u202e" + "w".repeat(200);
      show(page, Results.filledWith(markup, 2));
      assertThat(page.locator("#injected").count()).isZero();
      assertThat(page.textContent(".message"))
          .contains("<em id=injected>{{title}}<U+001B>[2J<U+202E>");
      assertThat(page.content()).doesNotContain("\u001b", "\u202e");
      assertThat(page.evaluate(OVERFLOW)).isEqualTo(false);

      new ReportFolder(folder).updateIndex();
      page.navigate(folder.resolve("index.html").toUri().toString());
      assertThat(page.locator("li").count()).isEqualTo(10);
      assertThat(page.locator("#injected").count()).isZero();
      assertThat(page.evaluate(OVERFLOW)).isEqualTo(false);
      assertThat(page.evaluate(SPILLING)).isEqualTo("");
      assertThat(complaints).isEmpty();
    }
  }

  @Test
  void paperShowsAllThatTheScreenScrollsOrFolds() {
    try (Chromium chromium = Chromium.start()) {
      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      show(page, Results.filledWith("line\n".repeat(60), 2));
      assertThat(page.evaluate(HIDDEN)).isNotEqualTo(0);
      page.emulateMedia(new Page.EmulateMediaOptions().setMedia(Media.PRINT));
      assertThat(page.evaluate(HIDDEN)).isEqualTo(0);
    }
  }

  @Test
  void largeFiguresKeepToTheirColumnsAtEveryWidth() {
    Transcript late = new Transcript("1", 9_999_999, List.of("1"), List.of("2"), true, "");
    List<CaseResult> cases =
        List.of(
            new CaseResult("a", Verdict.WA, 120_000, 1, 16_000_000, true, false, "", late),
            new CaseResult("b", Verdict.SKIPPED, 0, 0, 0, false, false, "", null));
    try (Chromium chromium = Chromium.start()) {
      Page page = chromium.newPage(Chromium.PHONE, ColorScheme.LIGHT);
      show(page, Results.of(cases, List.of(), List.of()));
      for (int width : List.of(320, Chromium.PHONE, 641, Chromium.DESKTOP)) {
        page.setViewportSize(width, 800);
        assertThat(page.evaluate(SPILLING)).as("at %d px", width).isEqualTo("");
      }
    }
  }

  private void show(Page page, GradeResult result) {
    ReportFolder reports = new ReportFolder(folder);
    Path file = reports.reserve(result.verdict().name(), Instant.EPOCH);
    reports.write(file, new HtmlReport().render(result));
    page.navigate(file.toUri().toString());
  }
}
