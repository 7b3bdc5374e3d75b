package grundy.classroom;

import static grundy.classroom.Classroom.BROKEN;
import static grundy.classroom.Classroom.ECHO;
import static grundy.classroom.Classroom.program;
import static grundy.problem.Verdict.AC;
import static grundy.problem.Verdict.CE;
import static grundy.problem.Verdict.JE;
import static grundy.problem.Verdict.RE;
import static grundy.problem.Verdict.WA;
import static org.assertj.core.api.Assertions.assertThat;

import grundy.io.JudgeFaultException;
import grundy.problem.Checker;
import java.io.IOException;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BatchTest {
  private Classroom room;

  @BeforeEach
  void open(@TempDir Path folder) throws IOException {
    room = new Classroom(folder);
  }

  @AfterEach
  void close() {
    room.close();
  }

  private List<String> regraded() throws Exception {
    return room.rows().stream().filter(row -> !row.reused()).map(MarkRow::label).toList();
  }

  @Test
  void gradesOnlyWhatIsMissingOrChanged() throws Exception {
    room.handIn("ann.java", ECHO);
    room.handIn("bob.java", BROKEN);
    room.handIn("cy.java", BROKEN);
    assertThat(regraded()).containsExactly("ann", "bob", "cy");
    assertThat(room.casesMade).hasValue(2);
    String json = room.read("results.json");
    assertThat(regraded()).isEmpty();
    assertThat(room.read("results.json")).isEqualTo(json);

    room.handIn("bob.java", BROKEN + " ");
    room.handIn("al.java", BROKEN);
    Files.delete(room.in.resolve("cy.java"));
    room.replace = true;
    Files.delete(room.out.resolve("people/ann.html"));
    Files.writeString(room.out.resolve("people/notes.html"), "mine");
    assertThat(regraded()).containsExactly("al", "bob");
    assertThat(room.out.resolve("people").toFile().list())
        .containsOnly("al.html", "ann.html", "bob.html", "notes.html");
    assertThat(room.out.resolve(".grundy-batch/results").toFile().list()).hasSize(3);
  }

  @Test
  void noJvmIsKeptFromOnePersonForAnother() throws Exception {
    for (String name : List.of("ann", "bob", "cy")) {
      room.handIn(name + ".java", ECHO);
    }
    assertThat(room.grade()).extracting(Mark::verdict).containsOnly(AC);
    assertThat(room.keptJvms).hasSize(3);
  }

  @Test
  void otherTermsRegradeEveryone() throws Exception {
    room.handIn("ann.java", BROKEN);
    room.grade();
    for (Runnable change :
        List.<Runnable>of(
            () -> room.secret = "swordfisH",
            () -> room.seed = 2,
            () -> room.version = "2",
            () -> room.limits = room.limits.withCpuMillis(999))) {
      change.run();
      assertThat(regraded()).containsExactly("ann");
    }
    room.hideCases = true;
    assertThat(regraded()).isEmpty();
  }

  @Test
  void aDamagedResultIsGradedAgain() throws Exception {
    room.handIn("ann.java", BROKEN);
    Path kept = room.out.resolve(".grundy-batch/results/" + room.grade().get(0).key() + ".json");
    for (String damaged : List.of("", "null", "{}", Files.readString(kept).substring(0, 99))) {
      Files.writeString(kept, damaged);
      assertThat(regraded()).containsExactly("ann");
    }
  }

  @Test
  void aFaultOfTheJudgeIsNoMarkAndIsNeverReused() throws Exception {
    room.handIn("ann.java", ECHO);
    room.handIn("bob.java", program("System.out.println(secret ? word : \"no\");"));
    room.handIn("cy.java", program("System.out.println(\"bug\");"));
    Checker sound = room.checker;
    room.checker =
        (data, output) -> {
          if (output.text().contains("bug")) {
            throw new IllegalStateException("a bug");
          } else if (data.input().text().equals(room.secret)) {
            throw new JudgeFaultException("the checker choked on " + room.secret);
          }
          return sound.check(data, output);
        };
    room.hideCases = true;
    assertThat(room.grade()).extracting(Mark::verdict).containsExactly(JE, JE, JE);
    assertThat(room.read("results.csv")).contains("bob,,,JE,,2,,,");
    assertThat(room.read("people/ann.html") + room.read("people/bob.html"))
        .doesNotContain(room.secret);
    room.checker = sound;
    assertThat(room.grade()).extracting(Mark::verdict).containsExactly(AC, WA, WA);
  }

  @Test
  void hiddenCasesLeaveNoTraceInAReport() throws Exception {
    String tell = "System.err.println(word + \"?\"); ";
    room.handIn("a.java", program(tell + "System.out.println(secret ? word + 1 : word);"));
    room.handIn("b.java", program("if (secret) throw new Error(word); System.out.println(word);"));
    room.handIn("c.java", program(tell + "System.out.println(word + 1);"));
    room.seed = 987_654;
    List<Mark> marks = room.grade();
    assertThat(marks).extracting(Mark::verdict).containsExactly(WA, RE, WA);
    String[] traces = {room.secret, "telling-name", "987654"};
    for (MarkRow mark : room.rows()) {
      assertThat(room.read(mark.report())).contains(traces);
    }
    room.hideCases = true;
    for (MarkRow mark : room.rows()) {
      assertThat(room.read(mark.report())).doesNotContain(traces).contains("hidden-1", "hello");
    }
    assertThat(room.read("people/c.html")).contains("On case sample, expected", "hello?");
    assertThat(room.read("index.html")).contains(room.secret);
  }

  @Test
  void namesStayTextAndApart() throws Exception {
    List<String> names = List.of("=1+1", "-x", "Ann", "ann", "Änn", "a,\"b\"\n<i>", "con", "@");
    for (String name : names) {
      room.handIn(name + ".java", BROKEN);
    }
    List<Mark> marks = room.grade();
    assertThat(marks).extracting(Mark::verdict).containsOnly(CE);
    assertThat(room.out.resolve("people").toFile().list())
        .containsOnly(
            "1-1.html",
            "x.html",
            "ann.html",
            "ann-2.html",
            "ann-3.html",
            "a-b-i.html",
            "person-con.html",
            "person.html");
    assertThat(room.read("index.html") + room.read("people/a-b-i.html")).doesNotContain("\n<i>");
    String csv = room.read("results.csv");
    assertThat(csv)
        .startsWith(
            "\uFEFFname,id,late,verdict,cases passed,cases,time,memory,message,score,guess\r\n");
    List<CSVRecord> rows = CSVFormat.EXCEL.parse(new StringReader(csv)).getRecords();
    assertThat(rows.subList(1, rows.size()))
        .allMatch(row -> row.size() == 11 && row.get(4).equals("0") && row.get(5).equals("2"))
        .noneMatch(row -> row.get(8).matches("[-=@].*"))
        .extracting(row -> row.get(0))
        .containsOnly("'=1+1", "'-x", "Ann", "ann", "Änn", "a,\"b\"<U+000A><i>", "con", "'@");
    assertThat(ResultsCsv.text("\t+1 a;=2 b-3")).isEqualTo("' +1 a;'=2 b-3");
  }
}
