package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.classroom.ResultFiles;
import grundy.classroom.ResultFiles.Entrant;
import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.roster.Student;
import grundy.cli.console.Console;
import grundy.cli.options.JudgeOptions;
import grundy.cli.options.Problems;
import grundy.engine.Engine;
import grundy.engine.judge.GradeResult;
import grundy.engine.process.Confinement;
import grundy.engine.process.SandboxMode;
import grundy.io.Encoding;
import grundy.io.Json;
import grundy.problem.Limits;
import grundy.problem.Problem;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.zip.ZipEntry;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Two problems of the teacher's own: print twice the number, and print its square. */
class BatchAssignmentTest {
  private static final String ANN = "class/Ann Lee_11_assignsubmission_file_/";
  private static final String OTHER_ANN = "class/Ann Lee_12_assignsubmission_file_/";

  @TempDir Path folder;

  private void write(String path, String text) throws IOException {
    Files.createDirectories(folder.resolve(path).getParent());
    Files.writeString(folder.resolve(path), text);
  }

  private static String printing(String name, String value) {
    return "public class %s { public static void main(String[] a) { long n = new java.util.Scanner(System.in).nextLong(); System.out.println(%s); } }"
        .formatted(name, value);
  }

  private void assign(int points) throws IOException {
    write(
        "course/week.yaml",
        "title: Week 2\nproblems:\n- {problem: twice, points: %d}\n- ./square".formatted(points));
  }

  private Invocation batch(String what, String... flags) {
    List<String> args =
        new ArrayList<>(List.of("batch", what, "class", "--out", "out", "--sandbox", "off"));
    args.addAll(List.of(flags));
    return Invocation.run(folder, args.toArray(String[]::new));
  }

  @BeforeEach
  void setProblems() throws IOException {
    for (String problem : List.of("twice", "square")) {
      for (long n : List.of(3, 987_123)) {
        String name = "course/" + problem + (n == 3 ? "/data/sample/1" : "/data/secret/1");
        write(name + ".in", n + "\n");
        write(name + ".ans", (problem.equals("twice") ? 2 * n : n * n) + "\n");
      }
      write("course/" + problem + "/problem.yaml", "name: " + problem);
      write("course/" + problem + "/.timelimit", "4");
    }
    assign(20);
  }

  @Test
  void marksAnAssignmentAndHandsItBack() throws Exception {
    write(ANN + "q1/Solution.java", printing("Solution", "n + n"));
    write(ANN + "q2/Solution.java", printing("Solution", "n * 3"));
    write(ANN + "q2/Next.java", "class Next { int todo(");
    write(OTHER_ANN + "Square.java", printing("Square", "n * n"));
    write(
        "book.csv",
        "Identifier,Full name,Grade\nParticipant 11,Ann Lee,\nParticipant 12,Ann Lee,\n");
    Invocation run = batch("course/week.yaml", "--gradebook", "book.csv", "--json");
    assertThat(run.status()).as(run.err()).isZero();
    assertThat(run.json().get("maxTotal").asInt()).isEqualTo(120);
    assertThat(run.json().at("/people/1/problems/0/verdict").asText()).isEqualTo("MISSING");
    assertThat(run.json().at("/people/0/problems/1/adaptations").toString())
        .contains("q2/Next.java");
    assertThat(Files.readAllLines(folder.resolve("out/results.csv")))
        .containsExactly(
            "\uFEFFname,id,late,twice,twice verdict,square,square verdict,total,message,guess",
            "Ann Lee,11,,20,AC,0,WA,20,,",
            "Ann Lee,12,,0,MISSING,100,AC,100,,");
    assertThat(folder.resolve("out/gradebook.csv"))
        .content()
        .endsWith("11,Ann Lee,20\nParticipant 12,Ann Lee,100\n");
    assertThat(folder.resolve("out/people/ann-lee-11.html"))
        .content()
        .contains("Ann Lee (11)", "20 of 120")
        .doesNotContain("987123");
    try (ZipFile zip = new ZipFile(folder.resolve("out/feedback.zip").toFile())) {
      assertThat(zip.stream().map(ZipEntry::getName))
          .containsExactly(
              "Ann Lee_11_assignsubmission_file_feedback.html",
              "Ann Lee_12_assignsubmission_file_feedback.html");
    }
    assertTheServerWritesTheSame(run.json());

    assign(5);
    assertThat(batch("course/week.yaml").out()).contains("2 kept from an earlier run");
    assertThat(folder.resolve("out/results.csv")).content().contains("11,,5,AC,0,WA,5,");
    Invocation another = batch("course/twice");
    assertThat(another.status()).isEqualTo(2);
    assertThat(another.err()).contains("out holds the marks for Week 2");
    assertThat(batch("course/square", "--replace").out())
        .contains("marks for own-twice were removed");
  }

  private void assertTheServerWritesTheSame(JsonNode batch) throws Exception {
    Console console =
        new Console(
            InputStream.nullInputStream(),
            System.out,
            System.err,
            Map.of("GRUNDY_HOME", folder.resolve("home").toString()),
            folder,
            false,
            false);
    Assignment week =
        Assignment.read(folder.resolve("course/week.yaml"), "course/week.yaml", Encoding.DETECT)
            .withSeed(batch.get("seed").asLong());
    List<Entrant> people = new ArrayList<>();
    for (JsonNode person : batch.get("people")) {
      Map<String, GradeResult> results = new HashMap<>();
      for (JsonNode each : person.get("problems")) {
        if (each.has("cases")) {
          results.put(each.get("problem").asText(), Json.read(each.toString(), GradeResult.class));
        }
      }
      people.add(
          0,
          new Entrant(
              new Student("Ann Lee", person.get("id").asText(), false),
              problem -> Optional.ofNullable(results.get(problem.id())),
              Collections.nCopies(person.get("problems").size(), Adjustment.NONE)));
    }
    try (Engine engine = console.openEngine(SandboxMode.OFF)) {
      List<Problem> problems =
          week.resolve(
              name -> Problems.resolve(console, name, engine, new JudgeOptions()).problem());
      Confinement confinement = engine.machine().confinement(Limits.DEFAULT);
      ResultFiles.write(
          week, problems, people, null, confinement, Console.version(), folder.resolve("server"));
    }
    for (String file : List.of("results.csv", "results.json", "people/ann-lee-11.html")) {
      assertThat(folder.resolve("server/" + file))
          .hasSameTextualContentAs(folder.resolve("out/" + file));
    }
  }

  @Test
  void gradeOnAFolderCompilesOnlyTheProgram() throws IOException {
    write("mine/Square.java", printing("Square", "n * Twice.twice(n) / 2"));
    write(
        "mine/Twice.java",
        printing("Twice", "twice(n)")
            .replaceFirst("}$", "static long twice(long n) { return 2 * n; } }"));
    write("mine/tempCodeRunnerFile.java", "n + n");
    for (String problem : List.of("course/twice", "course/square")) {
      Invocation run = Invocation.run(folder, "grade", problem, "mine", "--json");
      assertThat(run.json().get("verdict").asText()).isEqualTo("AC");
      assertThat(run.json().get("adaptations").toString())
          .contains("Left out", "tempCodeRunnerFile.java");
    }
  }

  @Test
  void hiddenCasesGetASecretSeedThatTheMarksKeep() throws Exception {
    write("nim.yaml", "problems: [game-of-stones]");
    write("class/ann.java", "class Solution { int x }");
    Invocation first = batch("nim.yaml", "--json");
    String seed = first.json().get("seed").asText();
    assertThat(seed).hasSizeGreaterThan(10);
    assertThat(first.err()).contains("seed: " + seed);
    assertThat(folder.resolve("out/people/ann.html")).content().doesNotContain(seed);
    assertThat(batch("nim.yaml", "--replace", "--json").json().get("seed").asText())
        .isEqualTo(seed);
  }
}
