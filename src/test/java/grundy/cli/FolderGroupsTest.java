package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A folder with groups. Its problem asks for the sum of some numbers. */
class FolderGroupsTest {
  private static final String INPUT = "input: |\n  n=1..1000\n  a[n]=0..10^9\n";
  private static final String GROUPS =
      """
      groups:
        - name: small
          points: 10
          where: n <= 3 and a <= 100
          hint: Count from zero.
        - name: large
          points: 30
          split: true
          needs: [small]
          hint: Does it fit <an int>?
      """;

  @TempDir Path folder;

  @BeforeEach
  void writeProblem() throws IOException {
    write("p/grundy.yaml", INPUT + GROUPS);
    writeCase("sample1", "2\n1 2\n", 3);
    writeCase("cases/small/1", "3\n1 2 3\n", 6);
    writeCase("cases/large-1", "4\n1 1 1 1\n", 4);
    writeCase("cases/large2", "3\n1000000000 1000000000 1000000000\n", 3_000_000_000L);
    write("p/Reference.java", program("Reference", "long"));
    write("Main.java", program("Main", "int"));
  }

  @Test
  void aSplitGroupGivesSharesAndOnlyAFailedGroupItsHint() throws IOException {
    JsonNode result = run("grade", "p", "Main.java", "--json").json();

    assertThat(result.get("score").asInt()).isEqualTo(25);
    assertThat(result.get("maxScore").asInt()).isEqualTo(40);
    assertThat(result.get("groups").findValuesAsText("hint"))
        .containsExactly("Does it fit <an int>?");
  }

  @Slow
  @Test
  void theMarkAndTheHintReachAStudentWhoseCasesAreHidden() throws IOException {
    write("class/ada/Main.java", program("Main", "int"));

    Invocation batch = run("batch", "p", "class", "--out", "marks", "--hide-cases", "--json");

    assertThat(folder.resolve("marks/results.csv")).as(batch.err()).content().contains("62.5");
    String report = batch.json().findValue("report").asText();
    assertThat(folder.resolve("marks").resolve(report))
        .content()
        .contains("Does it fit &lt;an int&gt;?")
        .doesNotContain("Count from zero", "large2");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "points: 10|points: ten|line 6: points takes a number",
        "points: 10|pionts: 10|line 6: a group has no pionts",
        "n <= 3|k <= 3|line 7: no line has k in reach",
        "n <= 3|n > 1000|line 7: no input was found",
        "'groups:'|'forbid: [java.util.Arrays.srot]\ngroups:'|line 4: the JDK has no class or method",
        "[small]|[tiny]|line 12: no group above is called tiny",
        "name: large|name: Small|line 9: two groups",
        "name: large|name: larg|the case cases/large-1.in is in no group",
        "'groups:'|'groups:\n  - {name: tiny, points: 1}'|the group tiny has no case"
      })
  void aMistakeGetsItsLine(String right, String wrong, String message) throws IOException {
    write("p/grundy.yaml", INPUT + GROUPS.replace(right, wrong));

    Invocation grade = run("grade", "p", "Main.java");

    assertThat(grade.status()).isEqualTo(2);
    assertThat(grade.err()).contains(message);
  }

  @Test
  void verifyFindsACaseOutsideItsGroupAndAFiledSolutionThatPasses() throws IOException {
    writeCase("cases/small/2", "2\n101 1\n", 102);
    write("p/submissions/wrong_answer/Narrow.java", program("Narrow", "int"));
    write("p/submissions/wrong_answer/Wide.java", program("Wide", "long"));
    write("p/submissions/stray.in", "no case");

    Invocation verify = run("verify", "p");

    assertThat(verify.status()).isEqualTo(1);
    assertThat(verify.out())
        .contains("small/2 is outside the group small", "move it to large")
        .containsPattern("ok +wrong_answer/Narrow.java: WA")
        .containsPattern("FAILED +wrong_answer/Wide.java: AC");
  }

  @Slow
  @Test
  void aSavedCaseGoesIntoTheFirstGroupThatHoldsIt() {
    run("stress", "p", "Main.java", "--seed", "1", "--save");

    assertThat(folder.resolve("p/cases/large-stress-1.in")).exists();
  }

  @Test
  void generatedInputsFindTheirGroupsAndAreAnsweredLater() throws IOException {
    Files.delete(folder.resolve("p/Reference.java"));
    write("p/cases/small/1.ans", "kept\n");

    run("gen", "p", "--out", "p/more", "--size", "max", "--family", "mixed", "--seed", "1");
    run("gen", "p", "--out", "p/small", "--size", "max", "--family", "mixed", "--seed", "1");
    assertThat(folder.resolve("p/more/large/01-mixed.ans")).doesNotExist();
    write("p/Reference.java", program("Reference", "long"));
    JsonNode answered = run("gen", "p", "--answers", "--json").json();

    assertThat(answered.get("answers"))
        .map(JsonNode::asText)
        .containsExactly("more/large/01-mixed.ans", "small/01-mixed.ans");
    assertThat(folder.resolve("p/cases/small/1.ans")).hasContent("kept");
    run("gen", "p", "--answers", "--force");
    assertThat(run("verify", "p").out())
        .contains("agrees with 6 answers", "each case is within its group");
  }

  @Slow
  @Test
  void aGeneratorThatNeverVariesWritesNothing() throws IOException {
    write(
        "p/Gen.java",
        "class Gen { public static void main(String[] a) { System.out.println(\"1\\n5\"); } }");

    Invocation gen = run("gen", "p", "--out", "p/more");

    assertThat(gen.err()).contains("failed to vary");
    assertThat(folder.resolve("p/more")).doesNotExist();
  }

  @Slow
  @Test
  void aForbiddenClassBindsTheStudentAndNotTheReference() throws IOException {
    write("p/grundy.yaml", INPUT + GROUPS + "forbid: [java.util.Scanner]\n");

    JsonNode result = run("grade", "p", "Main.java", "--json").json();

    assertThat(result.get("verdict").asText()).isEqualTo("CE");
    assertThat(result.at("/errors/0/line").asInt()).isEqualTo(3);
    assertThat(run("verify", "p").out()).contains("agrees with 4 answers");
  }

  @Test
  void aNewProblemVerifiesAndReplacesNothing() {
    assertThat(run("new", "--problem", "sum").status()).isZero();
    Invocation verify = run("verify", "sum");

    assertThat(verify.status()).isZero();
    assertThat(verify.out()).contains("SkipsLast.java: WA");
    assertThat(run("new", "--problem", "p").status()).isEqualTo(2);
    assertThat(folder.resolve("p/grundy.yaml")).hasContent(INPUT + GROUPS);
  }

  @Slow
  @Test
  void aFiledSolutionIsNotTakenForTheSolution() throws IOException {
    Files.delete(folder.resolve("p/Reference.java"));
    write("p/Mine.java", program("Mine", "int"));
    write("p/submissions/accepted/Main.java", program("Main", "long"));

    assertThat(run("grade", "p", "p", "--json").json().findValuesAsText("name"))
        .contains("Mine.java")
        .noneMatch(name -> name.endsWith("Main.java"));
  }

  private static String program(String name, String type) {
    return """
        public class %s {
          public static void main(String[] args) {
            java.util.Scanner in = new java.util.Scanner(System.in);
            %s sum = 0;
            for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
            System.out.println(sum);
          }
        }
        """
        .formatted(name, type);
  }

  private void writeCase(String name, String input, long answer) throws IOException {
    write("p/" + name + ".in", input);
    write("p/" + name + ".ans", answer + "\n");
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private Invocation run(String... arguments) {
    return Invocation.run(folder, arguments);
  }
}
