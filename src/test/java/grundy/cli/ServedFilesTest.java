package grundy.cli;

import static grundy.cli.Serving.graded;
import static grundy.cli.Serving.printing;
import static grundy.cli.Serving.write;
import static grundy.testing.Client.json;
import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import grundy.testing.Client;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** The server grades on its problems as they are on the disk, and under its flags. */
class ServedFilesTest {
  private static final String ADDS = printing("a + b");
  private static final String THREE = printing("3");

  @TempDir Path folder;

  @ParameterizedTest
  @CsvSource({
    "--time-limit, banana, takes seconds",
    "--memory-limit, 1, takes a whole number",
    "--encoding, GBK, --problems or --class",
    "--tolerance, 1e-6, is for a folder of cases"
  })
  void aFlagThatCannotTakeEffectIsRefused(String flag, String value, String reason) {
    Invocation serve = Invocation.run(folder, "serve", "--port", "0", flag, value);
    assertThat(serve.status()).isEqualTo(2);
    assertThat(serve.err()).contains(flag, reason);
  }

  @Slow
  @Test
  void aLearnersProblemFollowsItsFilesAndTheFlags() throws Exception {
    write(folder, "set/sum/sample-1.in", "1 2", "set/sum/sample-1.ans", "3");
    try (Serving server =
        Serving.start(folder, "--problems", "set", "--memory-limit", "96", "--fresh")) {
      Client owner = server.client();
      assertThat(graded(owner, "sum", THREE).get("verdict").asText()).isEqualTo("AC");

      write(
          folder,
          "set/sum/2.in",
          "5 6",
          "set/sum/2.ans",
          "11",
          "set/sum/grundy.yaml",
          "time_limit: 3");
      JsonNode wrong = graded(owner, "sum", THREE);
      assertThat(wrong.get("verdict").asText()).isEqualTo("WA");
      assertThat(wrong.at("/limits/cpuMillis").asInt()).isEqualTo(3_000);
      assertThat(wrong.at("/limits/memoryMib").asInt()).isEqualTo(96);
      assertThat(wrong.get("command").asText()).endsWith("--memory-limit 96 --fresh");

      Files.delete(folder.resolve("set/sum/sample-1.ans"));
      assertThat(owner.get("/problems/sum").body()).contains("sample-1.in has no answer", "96 MiB");
      long waiting = owner.submit("sum", ADDS);
      assertThat(owner.submission(waiting).get("waitingFor").asText()).contains("has no answer");
      Files.delete(folder.resolve("set/sum/sample-1.in"));
      JsonNode right = owner.awaitVerdict(waiting, 50);
      assertThat(right.get("cases").findValuesAsText("verdict")).containsExactly("AC");
      assertThat(right.get("cases").findValuesAsText("shared")).containsExactly("false");
      assertThat(owner.get("/problems/sum").body()).contains("Limits").doesNotContain("sample-1");
    }
  }

  @Slow
  @Test
  void aFolderThatIsAddedOrMendedIsServedWithoutARestart() throws Exception {
    write(folder, "set/broken/1.in", "1 2");
    try (Serving server = Serving.start(folder, "--problems", "set")) {
      Client owner = server.client();
      assertThat(owner.get("/").body()).contains("Cannot be read", "1.in has no answer");
      assertThat(server.err().toString(UTF_8)).containsOnlyOnce("not served");

      write(folder, "set/broken/1.ans", "3", "set/late/1.in", "1 2", "set/late/1.ans", "4");
      assertThat(owner.get("/").body())
          .contains("/problems/broken", "/problems/late")
          .doesNotContain("Cannot be read");
      write(folder, "set/unlisted/1.in", "5 6", "set/unlisted/1.ans", "11");
      assertThat(graded(owner, "unlisted", ADDS).get("verdict").asText()).isEqualTo("AC");
    }
  }

  @Slow
  @Test
  void aPageNamesNoFlagForAProblemThatCannotBeReadAgain() throws Exception {
    write(folder, "set/sum/1.in", "1 2", "set/sum/1.ans", "3");
    try (Serving server = Serving.start(folder, "--problems", "set", "--tolerance", "1e-6")) {
      Client owner = server.client();
      write(folder, "set/sum/checker.py", "pass");
      assertThat(owner.get("/problems/sum").body())
          .contains("start the server without it")
          .doesNotContain("--tolerance");
      write(folder, "set/sum/checker.cpp", "int main() {}");
      assertThat(owner.get("/problems/sum").body())
          .contains("several checkers")
          .doesNotContain("--checker");
    }
  }

  @Slow
  @Test
  void aPageNamesNoFlagWhereTheEncodingIsInDoubt() throws Exception {
    write(folder, "set/word/1.in", "1 2");
    Files.writeString(folder.resolve("set/word/1.ans"), "café\n", ISO_8859_1);
    try (Serving server = Serving.start(folder, "--problems", "set")) {
      for (String printed : List.of("\"cafe\"", "\"caf\\u0439\"")) {
        JsonNode result = graded(server.client(), "word", printing(printed));
        assertThat(result.toString()).contains("--encoding");
        assertThat(server.client().get("/submissions/" + result.get("id")).body())
            .contains("as UTF-8")
            .doesNotContain("--encoding");
      }
    }
  }

  @Slow
  @Test
  void aClassIsRegradedWhenACaseChangesWhileRunningOrBetweenRuns() throws Exception {
    Needs.program("bwrap");
    write(folder, "w.yaml", "problems: [./sum]", "sum/1.in", "1 2", "sum/1.ans", "3");
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "1");
      graded(ann, "sum", THREE);
      graded(teacher.addPerson("Bob", "2"), "sum", ADDS);

      write(folder, "sum/tricky.in", "5 6");
      assertThat(teacher.get("/api/marks").statusCode()).isEqualTo(409);
      assertThat(teacher.get("/class").body()).contains("tricky.in has no answer");
      assertThat(json(ann.get("/api/scoreboard")).findValuesAsText("total"))
          .containsExactly("100", "100");
      long meanwhile = ann.submit("sum", THREE);
      assertThat(ann.submission(meanwhile).get("waitingFor").asText()).doesNotContain("tricky");

      write(folder, "sum/tricky.ans", "11");
      assertThat(ann.awaitVerdict(meanwhile, 50).get("verdict").asText()).isEqualTo("WA");
      assertThat(totals(server)).containsExactly("0", "100");
      assertThat(moves(teacher)).contains("Ann", "100 → 0").doesNotContain("Bob");
    }
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      assertThat(server.client().get("/api/marks").statusCode())
          .as("nothing changed")
          .isEqualTo(200);
    }
    write(folder, "sum/tricky.ans", "3");
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      assertThat(totals(server)).containsExactly("100", "0");
      assertThat(moves(server.client()))
          .containsSubsequence("Ann", "0 → 100", "Bob", "100 → 0", "Ann", "100 → 0");
    }
  }

  @Slow
  @Test
  void whereTheJudgeFailedThereIsNoMarkUntilItIsMended() throws Exception {
    Needs.program("bwrap");
    Needs.program("python3");
    String checker = "import sys\nsys.exit(%d if open(sys.argv[2]).read().strip() == '3' else 1)";
    write(
        folder,
        "w.yaml",
        "problems: [./sum]",
        "sum/1.in",
        "1 2",
        "sum/1.ans",
        "3",
        "sum/grundy.yaml",
        "checker: judge.py",
        "sum/judge.py",
        checker.formatted(3));
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      Client teacher = server.client();
      Client ann = teacher.addPerson("Ann", "1");
      assertThat(graded(ann, "sum", ADDS).get("verdict").asText()).isEqualTo("JE");
      assertThat(graded(ann, "sum", printing("0")).get("verdict").asText()).isEqualTo("WA");
      JsonNode line = json(ann.get("/api/scoreboard")).get(0);
      assertThat(line.has("total") || line.at("/problems/0").has("points")).isFalse();
      assertThat(ann.get("/").body()).contains("No mark");
      assertThat(teacher.get("/class").body()).contains("Ann</bdi> has no mark for <bdi>sum");
      assertThat(totals(server)).containsExactly("");

      write(folder, "sum/judge.py", checker.formatted(0));
      assertThat(totals(server)).containsExactly("100");

      write(folder, "sum/judge.py", checker.formatted(3));
      assertThat(totals(server)).as("a mark from another checker is not kept").containsExactly("");
    }
  }

  private static List<String> totals(Serving server) throws Exception {
    List<String> totals = new ArrayList<>();
    new ObjectMapper()
        .readTree(server.marks())
        .get("people")
        .forEach(person -> totals.add(person.path("total").asText("")));
    return totals;
  }

  private static String moves(Client teacher) throws Exception {
    String page = teacher.get("/class").body();
    int start = page.indexOf("id=\"moved\"");
    return page.substring(start, page.indexOf("</table>", start));
  }
}
