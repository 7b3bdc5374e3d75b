package grundy.view.html;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.engine.judge.GradeResult;
import grundy.engine.judge.Verdict;
import grundy.testing.Chromium;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReportInBrowserTest {
  private static final String OVERFLOW = "document.documentElement.scrollWidth > innerWidth";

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
      assertThat(complaints).isEmpty();
    }
  }

  private void show(Page page, GradeResult result) {
    ReportFolder reports = new ReportFolder(folder);
    Path file = reports.reserve(result.verdict().name(), Instant.EPOCH);
    reports.write(file, result);
    page.navigate(file.toUri().toString());
  }
}
