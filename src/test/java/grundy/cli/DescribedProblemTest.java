package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.testing.Lab;
import grundy.testing.Needs;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.apache.commons.io.FileUtils;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** A folder with no generator. Its problem asks for the second largest of some numbers. */
class DescribedProblemTest {
  private static final String DESCRIBED = "input: |\n  n=2..10^5\n  a[n]=1..10^9\n";
  private static final String RIGHT = "Arrays.sort(a); System.out.println(a[n - 2]);";
  private static final String SKIPS_TIES =
      "int[] d = Arrays.stream(a).distinct().sorted().toArray(); System.out.println(d[Math.max(0, d.length - 2)]);";

  @TempDir Path folder;

  @BeforeEach
  void writeSamples() throws IOException {
    write("sample1.in", "4\n3 9 1 7\n");
    write("sample1.ans", "7\n");
    write("sample2.in", "3\n20 5 8\n");
    write("sample2.ans", "8\n");
    program("Main", SKIPS_TIES);
    program("Brute", RIGHT);
  }

  @Test
  void samplesASolutionAndABruteForceAreEnough() {
    Invocation stress = run("stress", "--seed", "1");

    assertThat(stress.status()).as(stress.err()).isEqualTo(1);
    assertThat(stress.out())
        .startsWith(
            "WA on 4 numbers, from an input shape guessed from the samples (grundy describe shows it)")
        .contains("rests on a guess", "a[n]=");
  }

  @Slow
  @Test
  void anInputOnWhichTheCheckerRejectsTheReferenceIsNotTheSolutionsFault() throws IOException {
    program("Main", RIGHT);
    write(
        "Check.java",
        "class Check { public static void main(String[] f) throws Exception {"
            + " System.exit(new java.util.Scanner(new java.io.File(f[1])).nextInt() > 1 ? 0 : 1); } }");

    Invocation guessed = run("stress", "--seed", "1", "--runs", "100");
    write("grundy.yaml", DESCRIBED);
    Invocation stated = run("stress", "--seed", "1", "--runs", "100");
    program("Main", "System.out.println(0);");
    Files.delete(folder.resolve("grundy.yaml"));
    JsonNode wrong = run("stress", "--seed", "1", "--json").json();

    assertThat(guessed.status()).as(guessed.out()).isZero();
    assertThat(guessed.out()).contains("dropped as perhaps not valid");
    assertThat(stated.err()).contains("Brute.java", "the checker rejects its answer");
    assertThat(wrong.at("/counterexample/input").asText()).isEqualTo("2\n2 2\n");
  }

  @Slow
  @ParameterizedTest
  @ValueSource(strings = {"out.hasNextInt()", "out.nextInt() > 0"})
  void anAnswerNeedNotPassAsAnOutput(String hasProof) throws IOException {
    program("Main", "System.out.println(0);");
    write(
        "Check.java",
        "class Check { public static void main(String[] f) throws Exception {"
            + " var out = new java.util.Scanner(new java.io.File(f[1])); int x = out.nextInt();"
            + " System.exit(x == 7 || (x > 0 && "
            + hasProof
            + ") ? 0 : 1); } }");

    JsonNode found = run("stress", "--seed", "1", "--json").json();

    assertThat(found.at("/counterexample/input").asText()).isEqualTo("2\n1 1\n");
  }

  @Slow
  @Test
  void anInputOnWhichTheReferenceFailsIsDroppedOnlyUnderAGuess() throws IOException {
    program("Main", RIGHT);
    program("Brute", "if (a[0] == a[1]) throw new Error(); " + RIGHT);

    Invocation guessed = run("stress", "--seed", "1", "--runs", "100");
    write("grundy.yaml", DESCRIBED);
    Invocation stated = run("stress", "--seed", "1", "--runs", "100");

    assertThat(guessed.status()).as(guessed.out()).isZero();
    assertThat(guessed.out()).contains("dropped as perhaps not valid");
    assertThat(stated.status()).isEqualTo(2);
    assertThat(stated.err()).contains("the reference Brute.java, not the solution");
  }

  @ParameterizedTest
  @ValueSource(strings = {"UTF-8", "UTF-16", "windows-1252"})
  void aGuessIsSavedBelowTheCommentsAndThenIsNoGuess(String charset) throws IOException {
    String settings = "# café, à la carte\r\ntime_limit: 2 # seconds";
    Files.write(folder.resolve("grundy.yaml"), settings.getBytes(charset));

    JsonNode guess = run("describe", "--save", "--json").json();
    JsonNode again = run("describe", "--save", "--json").json();

    assertThat(guess.get("guessed").asBoolean()).isTrue();
    assertThat(again.get("guessed").asBoolean()).isFalse();
    assertThat(again.get("input").asText().strip()).isEqualTo(guess.get("input").asText().strip());
    assertThat(new String(Files.readAllBytes(folder.resolve("grundy.yaml")), charset))
        .startsWith(settings + "\r\n")
        .containsOnlyOnce("input: |\r\n");
  }

  @Test
  void settingsThatCannotBeAddedToAreLeftWhole() throws IOException {
    write("grundy.yaml", "{time_limit: 2}\n");

    assertThat(run("describe", "--save").status()).isEqualTo(2);
    assertThat(folder.resolve("grundy.yaml"))
        .usingCharset(StandardCharsets.UTF_8)
        .hasContent("{time_limit: 2}\n");
  }

  @Test
  void whereNoShapeFitsThereIsADescriptionToStartFrom() throws IOException {
    List.of("sample1.in", "sample1.ans", "sample2.in", "sample2.ans")
        .forEach(name -> folder.resolve(name).toFile().delete());

    Invocation stress = run("stress");

    assertThat(stress.status()).isEqualTo(2);
    assertThat(stress.err()).contains("no samples to guess", "\ninput: |\n  n=");
  }

  @Test
  void aMistakeGetsItsLineAndColumnInTheFile() throws IOException {
    write("grundy.yaml", "title: T\n\ninput: |\n    n=1..5\n    a[m]=1..9\n");

    assertThat(run("describe").err()).contains("grundy.yaml, line 5, column 7: ");
  }

  @Test
  void verifyNamesTheCaseTheLineAndTheRule() throws IOException {
    write("grundy.yaml", DESCRIBED);
    write("zero.in", "2\n0 4\n");
    write("zero.ans", "0\n");

    Invocation verify = run("verify", ".");

    assertThat(verify.status()).isEqualTo(1);
    assertThat(verify.out()).contains("zero, line 2", "1..10^9");
  }

  @Test
  void anInputThatIsNotValidIsNamedAndStillRuns() throws IOException {
    write("grundy.yaml", DESCRIBED);

    Invocation grade = Invocation.run(folder, Map.of(), "1\n5\n", "grade", "--input", "-");

    assertThat(grade.status()).as(grade.err()).isZero();
    assertThat(grade.out()).contains("not valid", "line 1", "output     5");
  }

  @Test
  void gradeShrinksAStoredCaseUnlessTheReferenceIsWrong() throws IOException {
    write("grundy.yaml", DESCRIBED);
    write(
        "big.in",
        "302\n"
            + IntStream.range(1, 301).mapToObj(value -> value + " ").collect(Collectors.joining())
            + "900 900\n");
    write("big.ans", "900\n");

    JsonNode shrunk = run("grade", "--json").json().get("counterexample");
    program("Brute", "System.out.println(-1);");
    JsonNode whole = run("grade", "--json").json().get("counterexample");

    assertThat(shrunk.get("origin").asText()).isEqualTo("case big, shrunk from 303 tokens to 4");
    assertThat(whole.get("origin").asText()).isEqualTo("case big");
  }

  @Slow
  @Test
  void aGeneratorInAnotherLanguageIsShrunk() throws IOException {
    Needs.program("python3");
    write("grundy.yaml", DESCRIBED);
    write("gen.py", "import sys\nprint(50)\nprint(*range(1, 49), *[99 + int(sys.argv[1])] * 2)\n");

    JsonNode found = run("stress", "--seed", "1", "--json").json();

    assertThat(found.at("/counterexample/origin").asText()).endsWith("from 51 tokens to 4");
  }

  @Slow
  @Test
  void withNoReferenceTheFullBoundsAreTried() throws IOException {
    Files.delete(folder.resolve("Brute.java"));
    write("grundy.yaml", DESCRIBED);
    program("Main", "while (n > 90_000) a[0]++; " + RIGHT);

    JsonNode found =
        run("stress", "--seed", "1", "--time-limit", "1", "--runs", "500", "--json").json();

    assertThat(found.get("verdict").asText()).isEqualTo("TLE");
    assertThat(found.get("notes").toString()).contains("answers were not checked");
    assertThat(folder.resolve("reports")).isDirectoryNotContaining("glob:**.ans");
    assertThat(run("stress", "--save").status()).isEqualTo(2);
  }

  @Slow
  @Test
  void withNoReferenceACheckerIsStillAsked() throws IOException {
    Files.delete(folder.resolve("Brute.java"));
    write("grundy.yaml", DESCRIBED);
    program("Main", "System.out.println(n == 3 ? 0 : a[0]);");
    write(
        "Check.java",
        "class Check { public static void main(String[] f) throws Exception {"
            + " System.exit(new java.util.Scanner(new java.io.File(f[1])).nextInt() > 0 ? 0 : 1); } }");

    JsonNode found = run("stress", "--seed", "1", "--json").json();

    assertThat(found.at("/counterexample/input").asText()).isEqualTo("3\n1 1 1\n");
  }

  @Slow
  @Test
  void inputsTooLargeForABruteForceStillTryTheSolution() throws IOException {
    write("grundy.yaml", DESCRIBED);
    program("Brute", "a = Arrays.copyOf(a, n > 500 ? -1 : n); " + RIGHT);
    program("Main", "a = Arrays.copyOf(a, Math.min(n, 99_999)); a[n - 1] += 0; " + RIGHT);

    JsonNode found = run("stress", "--seed", "1", "--size", "max", "--json").json();

    assertThat(found.get("verdict").asText()).isEqualTo("RE");
    assertThat(found.get("notes").toString()).contains("too large for the reference");
  }

  @Test
  void genWritesValidCasesFromTheDescription() throws IOException {
    write("grundy.yaml", DESCRIBED);

    assertThat(run("gen", "--size", "max", "--family", "random").out()).startsWith("100000\n");
    assertThat(run("gen", "--out", "more", "--count", "3").status()).isZero();
    assertThat(run("verify", ".").out()).contains("the description holds for 5 inputs");
  }

  /** The tokens are as few as shrinking each problem's own generator gives. */
  @Slow
  @ParameterizedTest
  @CsvSource({"count-scc, 8", "erase-abc, 1", "range-sums, 12", "tree-diameter, 7"})
  void aBlindProblemIsShrunkFromItsDescriptionAlone(String name, int tokens, @TempDir Path own)
      throws IOException {
    for (String file : List.of("Main.java", "Brute.java", "grundy.yaml")) {
      FileUtils.copyToDirectory(
          Lab.SUBMISSIONS.resolve("generators/blind/" + name + "/" + file).toFile(), own.toFile());
    }

    JsonNode found =
        Invocation.run(own, "stress", "--seed", "1", "--runs", "1000", "--json").json();

    assertThat(found.at("/counterexample/input").asText().strip().split("\\s+", -1))
        .hasSizeLessThanOrEqualTo(tokens);
    assertThat(found.get("verdict").asText()).isIn("WA", "RE");
  }

  private Invocation run(String... args) {
    return Invocation.run(folder, args);
  }

  private void program(String name, String body) throws IOException {
    write(
        name + ".java",
        "import java.util.*; public class "
            + name
            + " { public static void main(String[] args) { Scanner in = new Scanner(System.in);"
            + " int n = in.nextInt(); int[] a = new int[n]; for (int i = 0; i < n; i++) a[i] = in.nextInt(); "
            + body
            + " } }");
  }

  private void write(String name, String text) throws IOException {
    Files.writeString(folder.resolve(name), text);
  }
}
