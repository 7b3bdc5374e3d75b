package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.classroom.assignment.Adjustment;
import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Late;
import grundy.classroom.roster.Student;
import grundy.engine.process.Confinement;
import grundy.games.Catalog;
import grundy.io.Encoding;
import grundy.problem.Verdict;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class GradebookTest {
  private static final String MOODLE =
      "Identifier,\"Full name\",Group,Grade,\"Maximum Grade\",\"Feedback comments\"\r\n";

  private final Assignment.Entry entry = new Assignment.Entry("nim-game", new BigDecimal(50), "");
  private final BatchSettings settings =
      new BatchSettings(
          new Assignment(
              Assignment.Label.NONE,
              "Week 2",
              1,
              false,
              null,
              null,
              Late.NONE,
              true,
              false,
              List.of(entry)),
          List.of(BatchSettings.Task.of(entry, Catalog.find("nim-game"), 1)),
          false,
          new Confinement(true, true, List.of()),
          "1");
  private final List<MarkRow> people = new ArrayList<>();
  private List<String> remarks = List.of();

  private boolean hosted;

  private void graded(String name, String id, String points) {
    graded(new Student(name, id, false), points);
  }

  private void graded(Student student, String points) {
    Mark mark =
        new Mark(
            "nim-game",
            entry.points(),
            "key",
            points == null ? Verdict.JE : Verdict.WA,
            false,
            points == null ? null : new BigDecimal(points),
            Adjustment.NONE,
            0,
            true,
            0,
            0,
            "",
            "",
            false,
            null);
    people.add(new MarkRow(student, student.name(), "", List.of(mark), false));
  }

  private String fill(String csv, Charset charset, String column) {
    byte[] bytes = csv.getBytes(charset);
    Gradebook book =
        hosted
            ? Gradebook.forHostedClass(bytes, column, settings.assignment(), Encoding.DETECT)
            : Gradebook.forDownload(bytes, "book.csv", column, settings, Encoding.DETECT);
    remarks = book.fill(people);
    return new String(book.sheet.cells.content().all(), charset);
  }

  @Test
  void namesThatDifferInAVowelSignAreTwoPeople() {
    hosted = true;
    graded("राम", "", "50");
    String sheet = MOODLE + "Participant 1,रमा,,,50,\r\n";
    assertThat(fill(sheet, UTF_8, null)).isEqualTo(sheet);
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
            second ->
                assertThat(second)
                    .startsWith("Without a mark")
                    .endsWith("Bo Ng (12), for nim-game."),
            third -> assertThat(third).startsWith("In the gradebook").endsWith("(13)."),
            fourth -> assertThat(fourth).contains("no row").endsWith("Eve (99)."));
  }

  /** Each «grade» is an empty cell that must get that grade, while nothing else changes. */
  private void assertFills(String expected, String column) {
    assertThat(fill(expected.replaceAll("«.*?»", ""), UTF_8, column))
        .isEqualTo(expected.replaceAll("[«»]", ""));
  }

  @Test
  void aTeamsMarkGoesToItsMembersAndNotToTheParticipantOfItsNumber() {
    graded("Red Co", "7", "50");
    graded("Group 2", "9", "10");
    graded("Default group", "", "20");
    String rows =
        """
        Participant 6,Al,ok,Red & Co,«50»,50
        Participant 7,Ann Red,ok,Group 2,«10»,50
        Participant 8,Bo,ok,Red & Co,«50»,50
        Participant 9,Cy,ok,Group 3,,50
        Participant 10,Di,ok,Default group,«20»,50
        """;
    assertFills("Identifier,Full name,Status,Group,Grade,Maximum grade\n" + rows, null);
    assertFills("Identifiant,Nom complet,Statut,Groupe,Note,Note maximale\n" + rows, "Note");
    assertFills("Identifier,Full name,Grade\nParticipant 7,Ann Red,\nParticipant 9,Cy,\n", null);
    assertFills("Identifier,Grade\nParticipant 9,\n", null);
    assertFills("Identifier,Group,Grade\nParticipant 1,Group_2,\nParticipant 2,Group 2,\n", null);
    assertThat(remarks.get(1)).startsWith("Left as they were");
  }

  @Test
  void aParticipantsNumberCountsOnlyWithTheirName() {
    graded("Ann Lee", "1", "10");
    graded("Łucja Nowak", "2", "20");
    graded("Participant", "3", "30");
    assertFills(
        """
        Identifier,Full name,Grade
        Participant 1,Bob Lee,
        Participant 2,"Nowak, ?ucja",«20»
        Participant 3,,«30»
        """,
        null);
  }

  @Test
  void anIdMayHaveLetters() {
    graded("Ann", "s3001", "10");
    graded("S3002", "", "20");
    graded("Cy", "3003", "30");
    assertFills(
        """
        Student,ID,SIS User ID,Week 2 (8)
        "Lee, Ann",1,s3001,«10»
        "Ray, Bob",2,s3002,«20»
        "Fox, Di",3,3003,
        """,
        null);
    assertFills("Name,ID,Grade\nAnn,s3001,«10»\nBob,s3002,«20»\nDi,t3001,\n", null);
  }

  @Test
  void aHostedClassIsMatchedByWhatLasts() {
    hosted = true;
    graded(new Student("Bobby", "", false, "Bob@example.org"), "10");
    graded(new Student("Ann Lee", "3001", false), "20");
    graded(new Student("Cy Doe", "104", false), "30");
    graded(new Student("Di Fox", "", false, "di@example.org"), "40");
    graded(new Student("Ed Orr", "", false), "50");
    assertFills(
        """
        Identifier,Full name,ID number,Email address,Grade
        Participant 101,Bob Ray,,bob@example.org,«10»
        Participant 102,Annie Lee,3001,ann@example.org,«20»
        Participant 103,Cy Doe,,cy@example.org,«30»
        Participant 104,Di Fox,,another@example.org,
        Participant 105,Ed Orr,,ed1@example.org,
        Participant 106,Ed Orr,,ed2@example.org,
        """,
        null);
    assertThat(remarks)
        .anyMatch(remark -> remark.matches("Matched by name alone.*: Cy Doe .103.."));
    assertThatThrownBy(() -> fill("Student,ID,Quiz (1)\nAnn,1,\n", UTF_8, null))
        .hasMessageContaining("Quiz (1)")
        .hasMessageNotContaining("--");
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      quoteCharacter = '`',
      value = {
        ",|\"1,500.00\"|750",
        ",|\"1,500\"|750",
        ",|1.500|0.75",
        ";|1.500,00|750",
        ";|1 500|750",
        ";|1'500.00|750",
        ";|15,0|7.5",
        ";|15|7.5",
        ";|50,000|25"
      })
  void aMaximumMayHaveSeparatorsAndAGradeHasAPoint(String separator, String most, String grade) {
    graded("leeann", "11", "25");
    assertFills(
        "Student|ID|Week 2 (8)\nPoints Possible||%s\nAnn|11|«%s»\n"
            .formatted(most, grade)
            .replace("|", separator),
        null);
  }

  @Test
  void aMaximumThatReadsTwoWaysOrNoneIsRefused() {
    assertThatThrownBy(() -> fill("Student;ID;Week 2 (8)\n;;1.500\nAnn;11;\n", UTF_8, null))
        .hasMessageContaining("may be 1.5 or 1500");
    assertThatThrownBy(
            () -> fill("Student,ID,Week 2 (8)\nPoints Possible,,15 pts\nAnn,11,\n", UTF_8, null))
        .hasMessageContaining("15 pts for the maximum");
  }

  @Test
  void rowsThatTakeNoPointsAreLeftAndListed() {
    graded("Ann", "11", "25");
    assertFills("Identifier,Full name,Grade,Grade can be changed\nParticipant 11,Ann,,No\n", null);
    assertThat(remarks).last().asString().startsWith("Locked").endsWith("Ann (11).");
    assertFills(
        "ID,Name,Bewertung,Bestwertung,Änderbar\nTeilnehmer/in11,Ann,,50,Nein\n", "Bewertung");
    assertThat(remarks).last().asString().startsWith("Locked");
    assertFills("ID,Naam,Cijfer,Woorden\nDeelnemer 11,Ann,,\"goed\nfout\"\n", "Cijfer");
    assertThat(remarks).last().asString().startsWith("Graded on a scale");
    assertFills("Student,ID,Week 2 (8)\nAnn,11,N/A\n\"Student, Test\",12,\n", null);
    assertThat(remarks.get(0)).contains("0 marks");
    assertThat(remarks).hasSize(2).last().asString().contains("N/A").endsWith("Ann (11).");
  }

  @Test
  void theTeachersWordsAroundGrundysLineStay() {
    graded("Ann", "11", "25");
    String row = "Participant 11,Ann,,%s,50,Hi (all). Grundy: %s. Style 1 of 2 (see me).\r\n";
    assertThat(
            fill(
                MOODLE + row.formatted("", "a 1 of 2 (Accepted); b 0 of 2.5 (Crash)"), UTF_8, null))
        .isEqualTo(MOODLE + row.formatted("25", "nim-game 25 of 50 (Wrong answer)"));
  }

  @Test
  void aTitleMayStandAboveTheHeader() {
    graded("Ann", "11", "25");
    assertFills(
        "Week 2, CS 1, spring\n\nIdentifier;Full name;Grade\nParticipant 11;Ann;«25»\n", null);
    assertFills("Notes,,\nIdentifiant,Nom complet,Note\nParticipant 11,Ann,«25»\n", "Note");
  }

  @Test
  void canvassOnlyColumnMayBeAnotherAssignments() {
    graded("leeann", "11", "25");
    assertThatThrownBy(() -> fill("Student,ID,Week 1 (7)\nAnn,11,\n", UTF_8, null))
        .hasMessageEndingWith("--grade-column one of: Week 1 (7)");
    assertThatThrownBy(() -> fill("Student,ID,Week 2 quiz (7)\nAnn,11,3\n", UTF_8, null))
        .isInstanceOf(Gradebook.ColumnNeeded.class);
    assertFills("Student,ID,week2: Nim (7)\nAnn,11,«25»\n", null);
  }

  @Test
  void anotherLanguageNeedsTheColumnsName() {
    graded("Jörg", "11", "12.5");
    Charset western = Charset.forName(Encoding.WESTERN);
    String start =
        "ID;Vollständiger Name;Bewertung;Bestwertung;Zuletzt geändert\nTeilnehmer/in11;Jörg;";
    assertThatThrownBy(() -> fill(start + ";10,00;-\n", western, null))
        .hasMessageContaining("--grade-column one of: ID, Vollständiger Name, Bewertung");
    assertThat(fill(start + ";10,00;-\n", western, "bewertung")).isEqualTo(start + "2.5;10,00;-\n");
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
