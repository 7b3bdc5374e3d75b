package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.classroom.roster.Student;
import grundy.engine.run.Confinement;
import grundy.games.Catalog;
import grundy.io.Encoding;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;

class GradebookTest {
  private static final String MOODLE =
      "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\",\"Feedback comments\"\r\n";

  private final Assignment.Entry entry = new Assignment.Entry("nim-game", new BigDecimal(50), "");
  private final BatchSettings settings =
      new BatchSettings(
          new Assignment("Week 2", 1, null, null, true, List.of(entry)),
          List.of(BatchSettings.Task.of(entry, Catalog.find("nim-game"), 1)),
          false,
          new Confinement(true, true, List.of()),
          "1");
  private final List<MarkRow> people = new ArrayList<>();
  private List<String> remarks = List.of();

  private void graded(String name, String id, String points) {
    Mark mark =
        new Mark(
            "key",
            points == null ? Verdict.JE : Verdict.WA,
            points == null ? null : new BigDecimal(points),
            0,
            true,
            0,
            0,
            "",
            "",
            false);
    people.add(new MarkRow(new Student(name, id, false), name, "", List.of(mark)));
  }

  private String fill(String csv, Charset charset, String column) {
    Gradebook.Filled filled =
        new Gradebook(csv.getBytes(charset), "book.csv", column, "Week 2", Encoding.DETECT)
            .fill(settings, people);
    remarks = filled.remarks();
    return new String(filled.content().all(), charset);
  }

  @Test
  void fillsMoodlesWorksheetAndChangesNothingElse() {
    graded("Zoë O'Hara", "11", "20");
    graded("Bo Ng", "12", null);
    graded("Eve", "99", "50");
    String others =
        "\"Participant 12\",Bo Ng,,,50.00,\r\nParticipant 13,\"Cy\nX\",,7,50.00,\"a \"\"b\"\"\"";
    for (Charset charset : List.of(UTF_8, StandardCharsets.UTF_16LE)) {
      String start = "\uFEFF" + MOODLE + "Participant 11,\"Zoë O'Hara\",,";
      String filled = fill(start + ",50.00,Nice\r\n" + others, charset, null);
      assertThat(filled)
          .isEqualTo(
              start + "20,50.00,Nice Grundy: nim-game 20 of 50 (Wrong answer).\r\n" + others);
      assertThat(fill(filled, charset, null)).isEqualTo(filled);
    }
    assertThat(remarks)
        .satisfiesExactly(
            first -> assertThat(first).contains("1 mark filled in under Grade."),
            second -> assertThat(second).startsWith("Without a mark").endsWith("Bo Ng (12)."),
            third -> assertThat(third).startsWith("In the gradebook").endsWith("(13)."),
            fourth -> assertThat(fourth).contains("no row").endsWith("Eve (99)."));
  }

  @Test
  void aTeamsNumberIsNotAParticipants() {
    graded("Group A", "7", "50");
    String csv = MOODLE + "Participant 7,Ann,Group B,,50,\r\nParticipant 8,Bo,Group A,,50,\r\n";
    assertThat(fill(csv, UTF_8, null)).isEqualTo(csv);
    assertThat(remarks).last().asString().endsWith("Group A (7).");
  }

  @Test
  void anotherLanguageNeedsTheColumnsName() {
    graded("Jörg", "11", "12.5");
    Charset western = Charset.forName(Encoding.WESTERN);
    String start =
        "ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert\nTeilnehmer/in11;Jörg;";
    assertThatThrownBy(() -> fill(start + ";10,00;-\n", western, null))
        .hasMessageContaining("--grade-column one of: ID, Vollständiger Name, Bewertung");
    assertThat(fill(start + ";10,00;-\n", western, "bewertung")).isEqualTo(start + "2,5;10,00;-\n");
    assertThat(remarks.get(0)).contains("scaled from 50 points to its maximum of 10");
  }

  @Test
  void fillsOneOfCanvassColumns() {
    graded("leeann", "11", "35");
    graded("ngbo", "12", "50");
    String start = "Student,ID,Section,Week 1 (7),Week 2 (8)\n    Points Possible,,,100.00,50.00\n";
    String csv = start + "\"Lee, Ann\",11,S 1,3\n\"Ng, Bo\",12,S 1,,EX\n";
    assertThat(fill(csv, UTF_8, null)).isEqualTo(csv.replace("1,3\n", "1,3,35\n"));
    assertThat(fill(csv, UTF_8, "Week 1"))
        .isEqualTo(start + "\"Lee, Ann\",11,S 1,70\n\"Ng, Bo\",12,S 1,100,EX\n");
    assertThat(remarks).last().asString().contains("replaced: Lee, Ann (11)");
    assertThatThrownBy(() -> fill(csv.replace("Week 2", "Quiz"), UTF_8, null))
        .hasMessageContaining("one of: Week 1 (7), Quiz (8)");
  }

  @Test
  void refusesWhatIsNoGradebook() {
    assertThatThrownBy(() -> fill("", UTF_8, null)).hasMessageContaining("no column of ids");
    assertThatThrownBy(() -> fill("PK\3\4\0\0", UTF_8, null))
        .hasMessageContaining("save it as CSV");
  }
}
