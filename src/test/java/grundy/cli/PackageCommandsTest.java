package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.formats.Sample;
import grundy.testing.Slow;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A problem's path in verify, batch and stress, and the folders that gen writes. */
class PackageCommandsTest {
  private static final String RIGHT = half("n / 2.0");
  private static final String ROUNDS = half("n / 2");

  @TempDir Path home;

  private static String half(String value) {
    return "class Half { static double of(int n) { return " + value + "; } }";
  }

  /** Rounding down passes only the case whose group allows it. */
  private Sample halving() throws IOException {
    return new Sample(home)
        .file("problem.yaml", "limits: {time_limit: 5}")
        .file("data/testdata.yaml", "output_validator_flags: float_tolerance 1e-6")
        .file("data/secret/loose/testdata.yaml", "output_validator_flags: float_tolerance 0.5")
        .testCase("data/secret/loose/1", "3", "1.5")
        .testCase("data/secret/tight", "5", "2.5")
        .file(
            "include/java/Main.java",
            """
            public class Main { // swordfish
              public static void main(String[] args) {
                System.out.println(Half.of(new java.util.Scanner(System.in).nextInt()));
              }
            }
            """);
  }

  private void write(String name, String text) throws IOException {
    Files.createDirectories(home.resolve(name).getParent());
    Files.writeString(home.resolve(name), text);
  }

  private Invocation run(String line) {
    return Invocation.run(home, line.split(" ", -1));
  }

  @Test
  void theExamplePackageIsSound() throws IOException {
    String example = Path.of("examples/winning-move").toAbsolutePath().toString();
    Invocation run = Invocation.run(home, "verify", example, "--json");
    assertThat(run.status()).isZero();
    assertThat(run.json().at("/problems/0/submissions").findValuesAsText("verdict"))
        .containsExactly("AC", "WA");
  }

  @Test
  void verifyNamesASubmissionInTheWrongFolder() throws IOException {
    halving()
        .file("submissions/accepted/Rounds.java", ROUNDS)
        .file("submissions/accepted/half.hs", "")
        .file("submissions/Stray.java", RIGHT);
    Invocation run = run("verify p");
    assertThat(run.status()).isEqualTo(1);
    assertThat(run.out())
        .contains(
            "accepted/Rounds.java: WA, not AC", "half.hs is not in Java", "Stray.java is in no");
  }

  @Test
  void aValidatorThatExitsWithZeroIsAJudgeError() throws IOException {
    halving()
        .file("problem.yaml", "validation: custom\nlimits: {time_limit: 5}")
        .file("output_validators/README.md", "Accepts everything.")
        .file("output_validators/check/run", "#!/bin/sh\nexit 0\n")
        .file("submissions/wrong_answer/Rounds.java", ROUNDS);
    Invocation run = run("verify p");
    assertThat(run.status()).isEqualTo(3);
    assertThat(run.out()).contains("Rounds.java: JE, not WA", "ended with status 0");
  }

  @Test
  void aBatchKeepsToThePackagesRulesAndRegradesWhenTheyChange() throws IOException {
    Sample sample = halving();
    write("class/ann/Half.java", RIGHT);
    write("class/ann/Main-1.java", "public class Main {}");
    write("class/bob.java", ROUNDS);
    String batch = "batch p class --out out --sandbox off --hide-cases";
    assertThat(run(batch).status()).isZero();
    assertThat(home.resolve("out/results.csv")).content().contains("ann,,,AC,2,2", "bob,,,WA,1,2");
    assertThat(home.resolve("out/people/bob.html"))
        .content()
        .contains("grundy grade ./p bob.java")
        .doesNotContain("swordfish");

    sample.file("statement/problem.en.md", "Halve it.");
    assertThat(run(batch).out()).contains("2 kept from an earlier run");
    sample.file("data/testdata.yaml", "output_validator_flags: float_tolerance 0.5");
    assertThat(run(batch).out()).doesNotContain("kept from");
    assertThat(home.resolve("out/results.csv")).content().contains("bob,,,AC,2,2");
  }

  @Slow
  @Test
  void aReferenceMayUseTheDriverOrStandAlone() throws IOException {
    halving().file("problem.yaml", "");
    write("Half.java", RIGHT);
    write("Same.java", RIGHT);
    write("Gen.java", "class Gen { public static void main(String[] a) { System.out.print(7); } }");
    write(
        "Main.java",
        "class Main { public static void main(String[] a) { System.out.print(\"3.50\"); } }");
    for (String reference : new String[] {"Same.java", "Main.java"}) {
      Invocation run =
          run(
              "stress p Half.java --runs 1 --time-limit 3 --no-report --generator Gen.java --reference "
                  + reference);
      assertThat(run.out()).contains("Nothing failed in 1 run");
      assertThat(run.err()).doesNotContain("no time limit is stated");
    }
  }

  @Test
  void whatGenWritesIsReadBackInEveryLayout() throws IOException {
    for (String layout : new String[] {"kattis", "oj", "hackerrank"}) {
      run("gen nim-game --count 2 --size tiny --layout " + layout + " --out all/" + layout);
    }
    String reference = Path.of("reference-solutions/nim-game").toAbsolutePath().toString();
    JsonNode result =
        Invocation.run(home, "grade", "./all", reference, "--json", "--no-report").json();
    assertThat(result.get("message").asText()).isEqualTo("All 6 cases passed.");
  }
}
