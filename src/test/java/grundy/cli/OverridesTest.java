package grundy.cli;

import static grundy.cli.Serving.printing;
import static grundy.cli.Serving.write;
import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** {@code batch --overrides}. */
class OverridesTest {
  @TempDir Path folder;

  @BeforeEach
  void handIn() throws IOException {
    write(
        folder,
        "sum/1.in",
        "1 2",
        "sum/1.ans",
        "3",
        "week.yaml",
        "title: Week\nproblems: [{problem: ./sum, points: 10}]",
        "in/Ann Lee_11_assignsubmission_file_/Main.java",
        printing("a + b"),
        "in/Ann Lee_12_assignsubmission_file_/Main.java",
        printing("a - b"),
        "in/Bob Ray_13_assignsubmission_file_/Main.java",
        "class Main {");
  }

  private Invocation batch(String... more) {
    return Invocation.run(
        folder,
        Stream.concat(
                Stream.of(
                    "batch", "week.yaml", "in", "--out", "marks", "--sandbox", "off", "--json"),
                Stream.of(more))
            .toArray(String[]::new));
  }

  @Test
  void aLaterReportLeavesTheMarkAndAFirstMarkIsListedAsAChange() throws IOException {
    write(folder, "in/Cy Ng_14_assignsubmission_file_/notes.pdf", "%PDF");
    batch();
    Files.delete(folder.resolve("in/Ann Lee_11_assignsubmission_file_/Main.java"));
    write(folder, "in/Ann Lee_11_assignsubmission_file_/notes.pdf", "%PDF");
    Files.delete(folder.resolve("in/Ann Lee_12_assignsubmission_file_/Main.java"));
    write(folder, "in/Ann Lee_12_assignsubmission_file_/report.txt", "I wrote class Main { ... }");
    write(folder, "in/Cy Ng_14_assignsubmission_file_/Main.java", printing("a + b"));

    Invocation again = batch();

    assertThat(again.json().at("/people/0/total").asInt()).isEqualTo(10);
    assertThat(again.err())
        .contains("Cy Ng (14), from no mark to 10")
        .containsPattern(
            "Earlier work counts.*\\(11\\): .*notes.pdf.*\\(12\\): it has no .java file");
  }

  @Test
  void theTeachersWordReachesEveryFileAndOutlastsTheFlag() throws IOException {
    write(
        folder,
        "own.csv",
        "Name;ID;Problem;Points;Comment\n\"Ray, Bob\";;sum;7,5;=One brace (line 1)\n;11;;;Neat",
        "book.csv",
        "Identifier,Full name,Grade,Maximum Grade,Feedback comments\nParticipant 13,Bob Ray,,10,");
    batch("--overrides", "own.csv");

    JsonNode people = batch("--gradebook", "book.csv").json().get("people");

    assertThat(people.findValuesAsText("total")).containsExactly("10", "0", "7.5");
    assertThat(people.at("/0/problems/0/comment").asText()).isEqualTo("Neat");
    assertThat(people.at("/2/problems/0/computedPoints").asText()).isEqualTo("0");
    assertThat(folder.resolve("marks/people/bob-ray-13.html"))
        .content()
        .contains("7.5 of 10", "computed: 0", "One brace (line 1)");
    assertThat(folder.resolve("marks/gradebook.csv"))
        .content()
        .contains("Bob Ray,7.5,10,", "One brace [line 1]");
  }

  @Test
  void pointsUnderAnotherHeaderAreNotPassedOver() throws IOException {
    write(folder, "own.csv", "id,problem,score,comment\n13,sum,5,Fine");

    assertThat(batch("--overrides", "own.csv").err()).contains("has the column score");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Ann Lee,,sum,5,|fits Ann Lee (11) and Ann Lee (12)",
        "Bob Ray,11,sum,5,|fits Ann Lee (11) and Bob Ray (13)",
        "Cy,,sum,5,|is nobody's name or id",
        ",13,nim-game,5,|the problem must be one of sum",
        ",13,sum,11,|from 0 to 10",
        ",13,sum,7,5,late|more cells than the header"
      })
  void aRowInDoubtStopsTheBatchBeforeAnyGrading(String row, String said) throws IOException {
    write(folder, "own.csv", "name,id,problem,points,comment\n" + row);

    Invocation refused = batch("--overrides", "own.csv");

    assertThat(refused.status()).isEqualTo(2);
    assertThat(refused.err()).contains("own.csv, row 2", said);
    assertThat(folder.resolve("marks/results.csv")).doesNotExist();
  }
}
