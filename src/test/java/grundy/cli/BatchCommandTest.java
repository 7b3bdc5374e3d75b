package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import grundy.classroom.OutputFolder;
import grundy.engine.judge.GradeResult;
import grundy.io.Json;
import grundy.testing.Lab;
import grundy.testing.Slow;
import grundy.testing.Zips;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchCommandTest {
  private static final Path NIM = Lab.SUBMISSIONS.resolve("problems/nim-game");

  @TempDir Path folder;

  private Invocation batch(String submissions, String out, String... flags) {
    List<String> args = new ArrayList<>(List.of("batch", "nim-game", submissions, "--out", out));
    args.addAll(List.of("--sandbox", "off"));
    args.addAll(List.of(flags));
    return Invocation.run(folder, args.toArray(String[]::new));
  }

  private void handIn(String name, String source) throws IOException {
    Files.createDirectories(folder.resolve("class"));
    Files.writeString(folder.resolve("class").resolve(name), source);
  }

  private static List<String> column(JsonNode results, String field) {
    List<String> values = new ArrayList<>();
    results.get("submissions").forEach(each -> values.add(each.get(field).asText()));
    return values;
  }

  @Test
  void gradesACanvasDownload() throws IOException {
    new Zips()
        .with("ann_1_11_Solution.java", Files.readString(NIM.resolve("AC/ReducesStream.java")))
        .with("bob_LATE_2_12_Nim.java", Files.readString(NIM.resolve("WA/SixBitsOnly.java")))
        .with("cy_3_text.html", "<p>sorry</p>")
        .write(folder.resolve("class.zip"));
    Invocation run = batch("class.zip", "out", "--json");
    assertThat(run.status()).isEqualTo(1);
    assertThat(folder.resolve("out/results.json")).hasContent(run.out());
    assertThat(run.json().get("formatVersion").asInt()).isEqualTo(1);
    assertThat(column(run.json(), "name")).containsExactly("ann", "bob", "cy");
    assertThat(column(run.json(), "verdict")).containsExactly("AC", "WA", "SKIPPED");
    assertThat(column(run.json(), "late")).containsExactly("false", "true", "false");
    GradeResult bob = Json.read(run.json().at("/submissions/1").toString(), GradeResult.class);
    assertThat(bob.cases()).noneMatch(each -> each.verdict().name().equals("SKIPPED"));
    assertThat(folder.resolve("out").resolve(bob.report())).content().contains("bob · Nim Game");
    assertThat(folder.resolve("out/results.csv"))
        .content()
        .contains("bob,2,yes,WA," + bob.countPassed() + "," + bob.cases().size() + ",");
    assertThat(folder.resolve("reports")).doesNotExist();
    assertThat(Invocation.run(folder, "history").out()).doesNotContain("nim-game");
  }

  @Test
  void nobodyIsCompiledWithANeighbourOrWithTheResults() throws IOException {
    handIn("ann.java", "class ann { public static void main(String[] a) { Heap.play(); } }");
    handIn("Heap.java", "class Heap { static void play() {} }");
    for (String out : List.of("class/marks/nim", "class/marks/nim", "class/other")) {
      Invocation run = batch("class", out, "--json");
      assertThat(run.status()).isZero();
      assertThat(column(run.json(), "name")).containsExactly("ann", "Heap");
      assertThat(column(run.json(), "verdict")).containsExactly("CE", "CE");
    }
  }

  @Slow
  @Test
  void whatFinishedBeforeAKillIsKept() throws Exception {
    handIn("ann.java", "class Broken {");
    handIn("bob.java", "class A { public static void main(String[] a) { for (; ; ) {} } }");
    ProcessBuilder command =
        new ProcessBuilder(
                Path.of(System.getProperty("java.home"), "bin/java").toString(),
                "-XX:TieredStopAtLevel=1",
                "-cp",
                System.getProperty("java.class.path"),
                Main.class.getName())
            .directory(folder.toFile())
            .redirectErrorStream(true)
            .redirectOutput(folder.resolve("log").toFile());
    command
        .command()
        .addAll(List.of("batch", "nim-game", "class", "--out", "out", "--sandbox", "off"));
    command.environment().put("GRUNDY_HOME", folder.resolve(".grundy").toString());
    command.environment().put("TMPDIR", folder.toString());
    Process judge = command.start();
    try {
      while (judge.isAlive() && !Files.exists(folder.resolve("out/people/ann.html"))) {
        Thread.sleep(20);
      }
      assertThat(batch("class", "out").err()).contains("another batch is writing to out");
    } finally {
      List<ProcessHandle> children = judge.descendants().toList();
      judge.destroyForcibly().waitFor();
      children.forEach(ProcessHandle::destroyForcibly);
    }
    handIn("bob.java", "class Broken {");
    Invocation again = batch("class", "out");
    assertThat(again.out()).contains("2 submissions", "1 kept from an earlier run");
    assertThat(again.status()).isZero();
  }

  @Test
  void failFastStopsAtTheFirstFailure() throws IOException {
    handIn("ann.java", "class A { public static void main(String[] a) {} }");
    assertThat(batch("class", "out", "--fail-fast").status()).isZero();
    JsonNode cases =
        new ObjectMapper()
            .readTree(folder.resolve("out").resolve(OutputFolder.JSON).toFile())
            .at("/submissions/0/cases");
    assertThat(cases.findValuesAsText("verdict")).containsOnlyOnce("WA").endsWith("SKIPPED");
  }

  @Test
  void refusesToRunUnconfined() throws IOException {
    handIn("ann.java", "class Broken {");
    Invocation run =
        Invocation.run(
            folder,
            Map.of("GRUNDY_PLATFORM", "portable"),
            "",
            "batch",
            "nim-game",
            "class",
            "--out",
            "out");
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains("nothing here can confine", "--sandbox off");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  @Test
  void badInputLosesNothing() throws IOException {
    handIn("ann.java", "class Broken {");
    Files.writeString(Files.createDirectory(folder.resolve("site")).resolve("index.html"), "mine");
    Files.writeString(Files.createDirectory(folder.resolve("class/bob")).resolve("A.java"), "a");
    new Zips().with("../x.java", "").write(folder.resolve("bad.zip"));
    assertRefused(batch("class", "site"), "site has its own index.html");
    assertRefused(batch("class", "class/."), "would mix with the submissions");
    assertRefused(batch("class", "class/bob"), "may be someone's");
    assertRefused(batch("bad.zip", "out"), "bad.zip holds '../x.java'");
    assertThat(folder.resolve("site/index.html")).hasContent("mine");
    assertThat(folder.resolve("out")).doesNotExist();
  }

  private static void assertRefused(Invocation run, String words) {
    assertThat(run.status()).isEqualTo(2);
    assertThat(run.err()).contains(words).hasLineCount(1);
  }
}
