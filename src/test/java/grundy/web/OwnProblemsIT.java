package grundy.web;

import static grundy.testing.Client.json;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import com.microsoft.playwright.options.ColorScheme;
import grundy.testing.Chromium;
import grundy.testing.Client;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** {@code serve --problems}. */
@Slow
class OwnProblemsIT {
  private static final String ADDS =
      "public class Main { public static void main(String[] args) {"
          + " var in = new java.util.Scanner(System.in); System.out.println(in.nextInt() + in.nextInt()); } }";

  @TempDir Path folder;

  @Test
  void everyFolderAndPackageIsServedAndItsStatementIsOnlyText() throws Exception {
    write("set/week1/sum/sample-1.in", "1 2\n");
    write("set/week1/sum/sample-1.ans", "3\n");
    write("set/week1/sum/2.in", "20 22\n");
    write("set/week1/sum/2.ans", "42\n");
    write(
        "set/week1/sum/statement.md",
        "Add $a \\le 10^9$ and *b*. <script>document.title='hit'</script> [x](javascript:alert(1)) ![](/api/problems)"
            + "\n\nIt costs $5, and $a \\not= b$, $$$x \\notin A \\cup \\mathbb{Z}$$$, $\\nosuch{x}$: $$\\binom{5}{2} \\geqslant \\sum_{i=1}^n a_i$$ ![](img/a line.svg)");
    write(
        "set/week1/sum/img/a line.svg",
        "<svg xmlns='http://www.w3.org/2000/svg' width='80' height='40'><path d='M0 0L80 40' style='stroke:black'/></svg>");
    write(
        "set/week1/sum/grundy.yaml",
        "title: Sum <b>\nurl: https://example.org/sum\ngenerator: Gen.java\nreference: Brute.java\n");
    write(
        "set/week1/sum/Gen.java",
        "public class Gen { public static void main(String[] args) { System.out.println(new java.util.Random().nextInt(99) + \" 1\"); } }");
    write("set/week1/sum/Brute.java", ADDS.replace("Main", "Brute"));
    write("set/week2/sum/1.in", "1 2\n");
    write("set/week2/sum/1.ans", "2\n");
    write("set/week2/sum/problem.pdf", "%PDF-1.4");
    write("set/week2/sum/editorial.pdf", "%PDF-1.4");
    write("set/stray.in", "");
    write("set/broken/1.in", "no answer\n");
    String[] flags = {
      "--problems", "set", "--problems", Path.of("examples").toAbsolutePath().toString()
    };
    try (Chromium chromium = Chromium.start();
        ServerProcess server = ServerProcess.start(folder, 0, "", flags)) {
      Client client = server.client();
      assertThat(client.get("/").body()).contains("Cannot be read", "set/broken", "1.in");
      assertThat(client.awaitVerdict(client.submit("sum-2", ADDS), 50).get("verdict").asText())
          .isEqualTo("WA");
      assertThat(client.get("/problems/sum-2").body())
          .contains("/problems/sum-2/files/problem.pdf")
          .doesNotContain("id=\"stress\"", "editorial");
      assertThat(client.get("/problems/sum-2/files/problem.pdf").body()).isEqualTo("%PDF-1.4");
      assertThat(client.get("/problems/sum-2/files/1.ans").statusCode()).isEqualTo(404);

      Page page = chromium.newPage(Chromium.DESKTOP, ColorScheme.LIGHT);
      Learner learner = Learner.open(page, client.address(), "sum");
      assertThat(page.textContent("#statement"))
          .contains("<script>", "https://example.org/sum", "1 2", "MiB");
      assertThat(page.locator("#statement :is(script:not([src]), [href^=javascript])").count())
          .isZero();
      page.waitForSelector(".formula.unrendered");
      assertThat(page.locator("#statement math").allTextContents().toString())
          .contains("≤", "∉", "∪", "⩾");
      assertThat(page.locator("#statement mfrac").count()).isEqualTo(1);
      assertThat(page.innerText("#statement"))
          .contains("costs $5, and", "$\\nosuch{x}$", "/api/problems is missing");
      assertThat(page.evaluate("document.querySelector('#statement img').naturalWidth"))
          .isEqualTo(80);
      Learner.picture(page, "own-problem");
      learner.write(ADDS.replace("+ in.nextInt()", "% 50 + in.nextInt()"));
      page.click("#run");
      learner.awaitOutcome("Right on this input");
      page.click("#stress");
      learner.awaitOutcome("Wrong answer");
      page.click("text=Run this input");
      learner.awaitOutcome("Wrong answer");
      learner.write(ADDS);
      page.click("#submit");
      learner.awaitOutcome("Accepted");

      learner = Learner.open(page, client.address(), "play-nim");
      Learner.picture(page, "interactive-problem");
      learner.write(
          Files.readString(Path.of("examples/play-nim/submissions/wrong_answer/TakesAPile.java")));
      page.click("#run");
      learner.awaitOutcome("Conversation");
      Learner.picture(page, "interactive-run");
      page.navigate(client.address().resolve("/").toString());
      Learner.picture(page, "overview");
    }
    Files.move(folder.resolve("set/week1"), folder.resolve("set/week9"));
    try (ServerProcess server = ServerProcess.start(folder, 0, "", flags)) {
      assertThat(json(server.client().get("/api/problems")))
          .filteredOn(each -> each.get("solved").asBoolean())
          .extracting(each -> each.get("title").asText())
          .containsExactly("Sum <b>");
    }
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }
}
