package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.formats.Sample;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What becomes of a generator's output: how it is counted, passed to a program and saved. */
@Slow
class GeneratedInputsTest {
  private static final String HELPERS = " --generator Gen.java --reference Echo.java --seed 1";

  @TempDir Path home;
  private Sample problem;

  @BeforeEach
  void writePrograms() throws IOException {
    problem = new Sample(home);
    program("Echo", "new java.util.Scanner(System.in).next()");
    program("Wrong", "0");
  }

  private void program(String name, String printed) throws IOException {
    Files.writeString(
        home.resolve(name + ".java"),
        "class %s { public static void main(String[] a) throws Exception { System.out.print(%s); } }"
            .formatted(name, printed));
  }

  private Invocation run(String line) {
    return Invocation.run(home, line.split(" ", -1));
  }

  @Test
  void aGeneratorThatNeverVariesIsRefusedAndOneThatDoesIsCounted() throws IOException {
    program("Gen", "new java.util.Random(42).nextInt(1000)");
    Invocation constant = run("stress ./p Echo.java --runs 3" + HELPERS);
    assertThat(constant.status()).isEqualTo(2);
    assertThat(constant.err()).contains("Gen.java", "printed one input");

    program("Gen", "Integer.parseInt(a[0]) / 10");
    assertThat(run("stress ./p Echo.java --runs 3" + HELPERS).out())
        .contains("Nothing failed in 3 runs, on 1 distinct input.");
    JsonNode longer = run("stress ./p Echo.java --runs 25 --json" + HELPERS).json();
    assertThat(longer.get("distinctInputs").asInt()).isEqualTo(3);
  }

  @Test
  void anInputReachesAProgramAsACaseDoesWhereverItCameFrom() throws IOException {
    program("Gen", "\"x\\r\\n\" + (5 + new java.util.Random().nextInt(1000))");
    program("Bytes", "java.util.Arrays.toString(System.in.readAllBytes())");

    JsonNode shrunk = run("stress ./p Bytes.java --json" + HELPERS).json().get("counterexample");
    Invocation piped =
        Invocation.run(home, Map.of(), "x\r\n5", "grade", "./p", "Bytes.java", "--input", "-");

    assertThat(shrunk.get("input").asText()).isEqualTo("x\n5\n");
    assertThat(shrunk.get("actual").asText()).contains("[120, 10, 53, 10]");
    assertThat(piped.out()).contains("[120, 10, 53, 10]");
    assertThat(run("gen ./p --generator Gen.java").out()).matches("x\n\\d+\n");
  }

  @Test
  void anInputIsSavedOnlyInAGroupThatItIsKnownToBelongTo() throws IOException {
    Needs.program("python3");
    program("Gen", "500 + new java.util.Random().nextInt(100)");
    problem.file(
        "problem.yaml", "problem_format_version: 2025-09\ntype: scoring\nlimits: {time_limit: 5}");
    for (String group : new String[] {"a-10", "b-1000", "c-20"}) {
      problem
          .testCase("data/secret/" + group + "/1", "1", "1")
          .file(
              "data/secret/" + group + "/test_group.yaml",
              "max_score: 10\ninput_validator_args: ['" + group.substring(2) + "']");
    }
    String save = "stress ./p Wrong.java --save --json" + HELPERS;

    JsonNode unknown = run(save).json();
    assertThat(unknown.has("savedCase")).isFalse();
    assertThat(unknown.get("notes").toString()).contains("which group it belongs to");

    problem.file(
        "input_validators/v.py",
        "import sys\nsys.exit(42 if int(input()) <= int(sys.argv[1]) else 43)\n");
    assertThat(run(save).json().path("savedCase").asText())
        .isEqualTo("p/data/secret/b-1000/stress-1.in");
  }
}
