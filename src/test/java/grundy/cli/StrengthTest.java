package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** A problem that asks for the sum of some numbers, and has one small case. */
class StrengthTest {
  private static final String INPUT = "input: |\n  n=1..50\n  a[n]=0..10^9\n";
  private static final String SUM =
      """
      public class Main {
        public static void main(String[] args) {
          java.util.Scanner in = new java.util.Scanner(System.in);
          long sum = 0;
          for (int n = in.nextInt(); n > 0; n--) sum += in.nextInt();
          System.out.println(sum);
        }
      }
      """;
  private static final String OVERFLOWS = SUM.replace("long", "int");

  @TempDir Path folder;

  @BeforeEach
  void writeProblem() throws IOException {
    write("p/grundy.yaml", INPUT);
    write("p/sample1.in", "2\n1 2\n");
    write("p/sample1.ans", "3\n");
    write("p/Reference.java", SUM.replace("Main", "Reference"));
  }

  @Slow
  @Test
  void aMissedMutantComesWithAnInputThatProvesItWrong() throws IOException {
    write("p/submissions/wrong_answer/Main.java", OVERFLOWS);

    Invocation verify = run("verify", "p", "--strength", "--json");

    assertThat(verify.status()).as(verify.err()).isEqualTo(1);
    JsonNode mutants = verify.json().get("mutants");
    assertThat(mutants.get("caught").asInt()).isPositive();
    assertThat(mutants.get("undecided").asInt()).isPositive();
    assertThat(mutants.findValuesAsText("file")).contains("wrong_answer/Main.java");
    assertThat(mutants.findValuesAsText("after"))
        .contains("int sum = 0;")
        .noneMatch(line -> line.contains("n >= 1"));
    assertThat(mutants.get("misses"))
        .hasSize(mutants.get("missed").asInt())
        .allSatisfy(
            miss -> {
              String[] numbers = miss.get("input").asText().strip().split("\\s+");
              assertThat(numbers.length).isLessThan(6);
              assertThat(miss.get("expected").asText().strip())
                  .isEqualTo("" + Arrays.stream(numbers).skip(1).mapToLong(Long::parseLong).sum())
                  .isNotEqualTo(miss.get("actual").asText().strip());
            });
  }

  @Slow
  @Test
  void strengtheningFillsEachGroupLeavesNothingMissedAndThenAddsNothing() throws IOException {
    write(
        "p/grundy.yaml",
        INPUT + "groups:\n- {name: few, points: 1, where: n <= 2}\n- {name: many, points: 1}\n");
    write(
        "p/submissions/wrong_answer/Seven.java",
        SUM.replace("Main", "Seven").replace("(sum)", "(sum == 7 ? 0 : sum)"));

    Invocation first = run("gen", "p", "--strengthen");

    assertThat(first.out())
        .as(first.err())
        .containsPattern("few.max-largest")
        .containsPattern("many.max-largest")
        .contains("catches-Seven");
    Invocation verify = run("verify", "p", "--strength");
    assertThat(verify.out()).contains(" 0 missed");
    assertThat(verify.status()).as(verify.out()).isZero();
    assertThat(run("gen", "p", "--strengthen", "--json").json().get("added")).isEmpty();
  }

  @Slow
  @Test
  void aBatchRefutesWithoutChangingAMarkUntilItsCommandIsRun() throws IOException {
    write("class/ada/Main.java", SUM);
    write("class/bob/Main.java", OVERFLOWS);

    Invocation batch =
        run("batch", "p", "class", "--out", "marks", "--hide-cases", "--stress", "--json");

    JsonNode people = batch.json().get("submissions");
    assertThat(people).extracting(each -> each.get("verdict").asText()).containsExactly("AC", "AC");
    assertThat(people.get(0).has("refuted")).isFalse();
    String expected = people.get(1).get("refuted").get("expected").asText().strip();
    assertThat(Long.parseLong(expected)).isGreaterThan(Integer.MAX_VALUE);
    assertThat(folder.resolve("marks/index.html")).content().contains(expected);
    assertThat(folder.resolve("marks").resolve(people.get(1).get("report").asText()))
        .content()
        .doesNotContain(expected);

    String command =
        batch
            .err()
            .lines()
            .filter(line -> line.startsWith("grundy batch"))
            .findFirst()
            .orElseThrow();
    Invocation again = run(command.substring("grundy ".length()).split(" ", -1));

    assertThat(again.json().get("submissions"))
        .extracting(each -> each.get("verdict").asText())
        .containsExactly("AC", "WA");
    assertThat(folder.resolve("p/refutes-1.ans")).content().contains(expected);
  }

  @Slow
  @Test
  void aReferenceThatFailsTheSampleRefutesNobodyAndAddsNothing() throws IOException {
    write("p/sample1.ans", "4\n");
    write("class/ada/Main.java", SUM);

    assertThat(run("batch", "p", "class", "--out", "marks", "--stress").err())
        .contains("disagrees with the answer");
    assertThat(run("gen", "p", "--strengthen").err()).contains("the reference fails on case");
    assertThat(folder.resolve("p")).isDirectoryNotContaining("glob:**max-*");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "verify p --strength|reference: right.py|only Java can be mutated",
        "gen p --strengthen|time_limit: 1|nothing says what a valid input is",
        "gen p --strengthen --count 3|time_limit: 1|drop --count",
        "gen nim-game --strengthen|time_limit: 1|nim-game is none",
        "batch p class --out marks --stress|time_limit: 1|--stress needs a reference",
        "batch p class --out marks --add-cases|time_limit: 1|run with --stress first"
      })
  void whatIsLackingIsNamed(String command, String settings, String message) throws IOException {
    write("p/grundy.yaml", settings);
    write("p/right.py", "print(3)");
    write("class/ada/Main.java", SUM);

    Invocation refused = run(command.split(" ", -1));

    assertThat(refused.err()).contains(message);
    assertThat(refused.status()).isEqualTo(2);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(folder.resolve(name).getParent());
    Files.writeString(folder.resolve(name), text);
  }

  private Invocation run(String... arguments) {
    return Invocation.run(folder, arguments);
  }
}
