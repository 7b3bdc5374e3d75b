package grundy.classroom;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.testing.Chromium;
import grundy.testing.Slow;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class IndexInBrowserTest {
  private static final String MARKUP = "cy<img src=x onerror=alert(1)>";

  @Slow
  @Test
  void sortsByAnyColumnAndLinksToTheReports(@TempDir Path folder) throws Exception {
    try (Chromium chromium = Chromium.start();
        Classroom room = new Classroom(folder)) {
      room.handIn("ann.java", Classroom.program("System.out.println(\"hello\");"));
      room.handIn("bob.pdf", "");
      room.handIn(MARKUP + ".java", Classroom.BROKEN);
      room.handIn("dée #1.java", Classroom.ECHO);
      room.grade();
      Page page = chromium.newPage(Chromium.PHONE, ColorScheme.DARK);
      List<String> errors = new ArrayList<>();
      page.onConsoleMessage(message -> errors.add(message.text()));
      page.onPageError(errors::add);
      page.navigate(room.out.resolve("index.html").toUri().toString());

      assertThat(page.locator(".games pre").allTextContents()).containsOnly(room.secret);
      assertThat(page.evaluate("document.documentElement.scrollWidth")).isEqualTo(Chromium.PHONE);
      assertThat(sortedBy(page, "Passed")).containsExactly(MARKUP, "ann", "dée #1", "bob");
      assertThat(sortedBy(page, "Passed")).containsExactly("dée #1", "ann", MARKUP, "bob");
      assertThat(page.locator("[aria-sort=descending]").textContent()).isEqualTo("Passed");
      assertThat(sortedBy(page, "Name")).containsExactly("ann", "bob", MARKUP, "dée #1");
      assertThat(sortedBy(page, "Verdict")).containsExactly("dée #1", "ann", MARKUP, "bob");
      page.locator("tbody a").first().click();
      page.waitForURL("**/people/dee-1.html");
      assertThat(page.title()).startsWith("Accepted · dée #1 · Echo");
      page.goBack();
      assertThat(page.locator("tbody a").allTextContents())
          .containsExactly("dée #1", "ann", MARKUP, "bob");
      assertThat(errors).isEmpty();
    }
  }

  private static List<String> sortedBy(Page page, String heading) {
    page.locator("thead button:text('" + heading + "')").press("Enter");
    return page.locator("tbody a").allTextContents();
  }
}
