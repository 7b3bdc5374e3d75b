package grundy.cli;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import grundy.formats.Sample;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A package may give the verdict AC to part of its score, which is still not accepted. */
class PartOfTheScoreTest {
  @TempDir Path home;
  private Sample echo;

  @BeforeEach
  void writePackage() throws IOException {
    echo =
        new Sample(home)
            .file("problem.yaml", "type: scoring\nlimits: {time_limit: 5}")
            .file("data/testdata.yaml", "on_reject: continue\ngrader_flags: always_accept")
            .testCase("data/secret/1", "1", "1")
            .testCase("data/secret/2", "2", "2");
    program("zero", "0");
    program("half", "1");
    program("full", "new java.util.Scanner(System.in).next()");
  }

  private void program(String name, String printed) throws IOException {
    Files.writeString(
        Files.createDirectories(home.resolve("class")).resolve(name + ".java"),
        "class A { public static void main(String[] a) { System.out.println(" + printed + "); } }");
  }

  private Invocation run(String line) {
    return Invocation.run(home, line.split(" ", -1));
  }

  @Test
  void noViewOfAScoreOfZeroSaysThatItIsAccepted() throws IOException {
    Invocation graded = run("grade ./p class/zero.java --junit r.xml");

    assertThat(graded.status()).isEqualTo(1);
    assertThat(graded.out()).startsWith("PART  Not full marks on p\nIt scores 0 of 2.");
    assertThat(home.resolve("r.xml")).content().contains("name=\"score\"", "type=\"PART\"");
    assertThat(home.resolve("reports/index.html")).content().contains("Not full marks");
    assertThat(run("history").out()).contains("PART");
    JsonNode stored = run("history 1 --json").json();
    assertThat(stored.get("verdict").asText()).isEqualTo("AC");
    assertThat(home.resolve(stored.get("report").asText()))
        .content()
        .contains("<title>Not full marks")
        .doesNotContain("Accepted");
  }

  @Test
  void aBatchShowsWhoLacksPointsAndKeepsThePackagesVerdictForScripts() throws IOException {
    Invocation batch = run("batch ./p class --out out --sandbox off");

    assertThat(batch.out()).containsPattern("AC +1  Accepted\n +PART +2  Not full marks");
    assertThat(home.resolve("out/index.html")).content().contains("It scores 1 of 2.");
    assertThat(home.resolve("out/results.csv")).content().contains("half,,,AC");
    assertThat(home.resolve("out/results.json")).content().containsPattern("\"AC\" ?: ?3");
    assertThat(run("grade ./p class/full.java --no-report").status()).isZero();
  }

  @Test
  void whereTheLowestScoreIsTheBestTheVerdictDecides() throws IOException {
    echo.file("problem.yaml", "type: scoring\nscoring: {objective: min}\nlimits: {time_limit: 5}");
    assertThat(run("grade ./p class/half.java --no-report").status()).isZero();
  }

  @Test
  void verifyGoesByThePackagesVerdict() throws IOException {
    for (String name : new String[] {"accepted/full", "partially_accepted/half"}) {
      String file = name.substring(name.indexOf('/')) + ".java";
      echo.file("submissions/" + name + ".java", Files.readString(home.resolve("class" + file)));
    }
    Invocation verified = run("verify ./p");
    assertThat(verified.status()).as(verified.out()).isZero();
  }
}
