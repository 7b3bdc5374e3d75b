package grundy.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.cli.Invocation;
import grundy.testing.Chromium;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A student sends several files to a problem of JUnit tests. */
@Slow
class JunitInBrowserIT {
  private static final Path LAB = Path.of("examples/heap-lab").toAbsolutePath();

  @TempDir Path folder;

  @Test
  void severalFilesGoFromThePageAndFromSubmit() throws Exception {
    String solution = Files.readString(LAB.resolve("src/main/java/Heap.java"));
    Path heap =
        Files.writeString(
            folder.resolve("Heap.java"), solution.replace("Collections.swap", "Swaps.swap"));
    Path swaps = folder.resolve("Swaps.java");
    String swapping =
        "class Swaps {\n static void swap(java.util.List<?> all, int i, int j) {\n java.util.Collections.swap(all, i, j); } }";
    Files.writeString(swaps, swapping.replace("i, j)", "i, j + 1)"));
    try (Chromium chromium = Chromium.start();
        ServerProcess server =
            ServerProcess.start(folder, 0, "", "--problems", LAB.getParent().toString())) {
      Client client = server.client();
      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      Learner learner = Learner.open(page, client.address(), "heap-lab");
      assertThat(page.textContent("#statement"))
          .contains("void smallestFirst()", "MinQueue.java", "may not use java.util.PriorityQueue")
          .doesNotContain("keepsEqualItems");
      assertThat(page.isVisible("#run")).isFalse();
      Learner.picture(page, "junit-problem");

      page.setInputFiles("#files", new Path[] {heap, swaps});
      learner.awaitOutcome("Swaps.java:3 threw");
      Learner.picture(page, "junit-result");
      Files.writeString(swaps, swapping);
      Invocation submit =
          Invocation.run(
              folder,
              Map.of("GRUNDY_TOKEN", client.token()),
              "",
              "submit",
              "heap-lab",
              "Heap.java",
              "Swaps.java",
              "--to",
              client.address().toString());

      assertThat(submit.out()).as(submit.err()).contains("All 10 tests passed");
    }
  }
}
