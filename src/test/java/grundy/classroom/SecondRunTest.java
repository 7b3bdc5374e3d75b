package grundy.classroom;

import static grundy.classroom.Classroom.BROKEN;
import static grundy.classroom.Classroom.ECHO;
import static grundy.classroom.Classroom.program;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.classroom.assignment.Points;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** What a later run into the same folder keeps. */
class SecondRunTest {
  private static final String HEADER = "Identifier,Full name,Grade,Feedback comments\n";

  private Classroom room;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    room = new Classroom(folder);
  }

  @AfterEach
  void close() {
    room.close();
  }

  private List<String> totals() throws Exception {
    return room.rows().stream().map(row -> row.label() + " " + Points.cell(row.total())).toList();
  }

  @Test
  void earlierPeopleStayAndAreGradedOnTheSameCases() throws Exception {
    room.handIn("ann.java", program("System.out.println(secret ? \"swordfish\" : word);"));
    assertThat(totals()).containsExactly("ann 100");
    room.clear();
    room.handIn("bob.java", BROKEN);
    assertThat(room.rows()).extracting(MarkRow::reused).containsExactly(true, false);
    assertThat(room.remarks).singleElement().asString().startsWith("Not in this").endsWith("ann.");
    assertThat(room.read("people/ann.html")).contains("Accepted");

    room.secret = "marlin";
    assertThat(totals()).containsExactly("ann 0", "bob 0");
    assertThat(room.remarks).anyMatch(remark -> remark.endsWith("ann, from 100 to 0."));

    room.replace = true;
    assertThat(totals()).containsExactly("bob 0");
    assertThat(room.out.resolve("people").toFile().list()).containsOnly("bob.html");
    assertThat(room.out.resolve(".grundy-batch/work").toFile().list()).hasSize(1);
  }

  @Test
  void namesakesStayApartAndANewHandInReplacesItsOwnersAlone() throws Exception {
    room.handIn("Al Ng_1_assignsubmission_file_A.java", BROKEN);
    room.handIn("monday/cy.java", BROKEN);
    room.grade();
    room.clear();
    room.handIn("Al Ng-Day_1_assignsubmission_file_A.java", ECHO);
    room.handIn("Al Ng_2_assignsubmission_file_A.java", BROKEN);
    room.handIn("friday/cy.java", ECHO);
    assertThat(totals())
        .containsExactlyInAnyOrder("Al Ng 0", "Al Ng-Day 100", "friday/cy 100", "monday/cy 0");
  }

  @Test
  void everyoneWhoseWorkIsReplacedIsListedThoughTheMarkStays() throws Exception {
    room.handIn("ann.java", BROKEN);
    room.handIn("bob.java", BROKEN);
    room.grade();
    room.handIn("ann.java", BROKEN + " // another Ann's");
    assertThat(totals()).containsExactly("ann 0", "bob 0");
    assertThat(room.remarks).singleElement().asString().contains("was replaced").endsWith(": ann.");
    room.grade();
    assertThat(room.remarks).isEmpty();
  }

  @Test
  void aStrayFileThatWasDeletedLeavesTheResults() throws Exception {
    room.handIn("ann.java", BROKEN);
    room.handIn("notes.pdf", "");
    room.grade();
    Files.delete(room.in.resolve("notes.pdf"));
    assertThat(totals()).containsExactly("ann 0");
  }

  @Test
  void aFolderThatMayBeASectionIsAGuess() throws Exception {
    room.handIn("red/ann/Solution.java", BROKEN + " void main(");
    room.handIn("red/bob/Solution.java", BROKEN + " void main( ");
    room.handIn("cy/Solution.java", BROKEN);
    assertThat(room.grade().get(1).guess())
        .contains("may be a section of several people (ann, bob)");
  }

  @Test
  void whatTheTeacherTypedIntoTheGradebookStays() throws Exception {
    Path file = room.out.resolve("gradebook.csv");
    room.gradebook = (HEADER + "Participant 1,Ann,,\nParticipant 2,Bob,,\n").getBytes(UTF_8);
    room.handIn("Ann_1_assignsubmission_file_A.java", BROKEN);
    room.grade();
    String line = "Grundy: echo 0 of 100 (Compile error).";
    assertThat(file).content().contains("Ann,0," + line);
    Files.writeString(
        file, room.read("gradebook.csv").replace("0," + line, "15," + line + " Close!"));
    room.handIn("Bob_2_assignsubmission_file_A.java", BROKEN);
    String expected =
        HEADER + "Participant 1,Ann,15,%s Close!\nParticipant 2,Bob,0,%s\n".formatted(line, line);
    for (int run = 0; run < 3; run++) {
      room.grade();
      assertThat(file).hasContent(expected);
      assertThat(room.remarks).hasSize(2).last().asString().endsWith("Ann (1), in place of 0.");
      room.gradebook = run == 0 ? room.gradebook : Files.readAllBytes(file);
    }

    Files.writeString(file, expected + "Participant 3,Cy,7,\n");
    room.grade();
    assertThat(room.read("gradebook-earlier-1.csv")).endsWith("Cy,7,\n");
  }
}
