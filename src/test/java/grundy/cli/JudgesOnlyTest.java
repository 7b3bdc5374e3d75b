package grundy.cli;

import static grundy.cli.Serving.graded;
import static grundy.cli.Serving.printing;
import static grundy.cli.Serving.write;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.testing.Client;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Whatever is for the judges alone holds the word STAFF. */
@Slow
class JudgesOnlyTest {
  private static final String HEAD = "problem_format_version: 2025-09\nlimits: {time_limit: 2}\n";
  private static final String WRONG = printing("a - b");
  private static final String REJECTS =
      """
      import sys
      print("4 5", flush=True)
      sys.stdin.readline()
      print("STAFF error", file=sys.stderr)
      open(sys.argv[3] + "judgemessage.txt", "w").write("STAFF message")
      open(sys.argv[3] + "teammessage.txt", "w").write("try adding")
      sys.exit(43)
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeProblems() throws IOException {
    Needs.program("bwrap");
    Needs.program("python3");
    write(
        folder,
        "checked/problem.yaml",
        HEAD + "constants: {most: 750}",
        "checked/output_validator/check.py",
        REJECTS,
        "checked/statement/problem.en.md",
        "Up to {{most}}.\n\n{{nextsample}}\n\nBetween\n\n{{remainingsamples}}\n\nLast",
        "checked/data/sample/1.in",
        "4 5 STAFF",
        "checked/data/sample/1.in.statement",
        "4 5",
        "checked/data/sample/1.ans",
        "STAFF answer",
        "checked/data/sample/1.out",
        "nine",
        "checked/data/sample/2.in.statement",
        "6 7",
        "checked/data/sample/2.ans.statement",
        "thirteen",
        "plain/problem.yaml",
        HEAD + "constants: {most: 750}",
        "plain/statement/problem.en.tex",
        "Up to $\\constant{most}$.\n\n\\nextsample\n\nLast",
        "plain/data/sample/1.in",
        "4 5",
        "plain/data/sample/1.ans",
        "STAFF",
        "plain/data/sample/1.ans.statement",
        "nine",
        "talk/problem.yaml",
        HEAD + "type: interactive",
        "talk/output_validator/check.py",
        REJECTS,
        "talk/data/sample/1.in",
        "STAFF input",
        "talk/data/sample/1.ans",
        "STAFF answer",
        "bare/README.md",
        "STAFF notes ![](plan.png)",
        "bare/plan.png",
        "STAFF",
        "bare/1.in",
        "1 2",
        "bare/1.ans",
        "3");
  }

  @ParameterizedTest
  @ValueSource(booleans = {true, false})
  void aStudentSeesNoneOfIt(boolean hideCases) throws Exception {
    write(
        folder,
        "w.yaml",
        "hide_cases: " + hideCases + "\nproblems: [./checked, ./plain, ./talk, ./bare]");
    try (Serving server = Serving.start(folder, "--class", "w.yaml")) {
      Client ann = server.client().addPerson("Ann", "1");
      assertThat(ann.get("/problems/checked").body())
          .containsSubsequence("Up to 750.", "nine", "Between", "thirteen", "Last")
          .doesNotContain("{{");
      assertThat(ann.get("/problems/plain").body())
          .containsSubsequence("data-tex=\"750\"", "nine", "Last")
          .doesNotContain("nextsample");
      assertThat(ann.get("/problems/bare").body()).doesNotContain("STAFF");
      assertThat(ann.get("/problems/bare/files/plan.png").statusCode()).isEqualTo(404);

      for (String problem : new String[] {"checked", "plain", "talk"}) {
        long id = graded(ann, problem, WRONG).get("id").asLong();
        assertThat(server.client().submission(id).toString()).contains("STAFF");
        assertThat(ann.get("/problems/" + problem).body()).doesNotContain("STAFF");
        for (String seen :
            new String[] {
              ann.submission(id).toString(),
              ann.get("/submissions/" + id).body(),
              ann.get("/submissions/" + id + "/report").body(),
              Serving.run(ann, problem, WRONG, problem.equals("talk") ? "" : "4 5")
            }) {
          assertThat(seen)
              .contains(problem.equals("plain") ? "nine" : "try adding")
              .doesNotContain("STAFF");
        }
      }
    }
  }

  @Test
  void norDoesAReportThatHidesTheCases() throws Exception {
    write(folder, "class/ann/Main.java", WRONG, "class/bob/Main.java", WRONG);
    Invocation batch =
        Invocation.run(folder, "batch", "./checked", "class", "--hide-cases", "--out", "out");
    assertThat(Files.readString(folder.resolve("out/results.json")))
        .as(batch.err())
        .contains("STAFF message");
    try (Stream<Path> reports = Files.list(folder.resolve("out/people"))) {
      assertThat(reports.toList())
          .hasSize(2)
          .allSatisfy(
              report ->
                  assertThat(report)
                      .content()
                      .contains("try adding", "nine")
                      .doesNotContain("STAFF"));
    }
  }
}
