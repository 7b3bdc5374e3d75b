package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.classroom.lists.ClassList;
import grundy.classroom.lists.Enrolment;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.store.history.People;
import java.nio.file.Path;
import java.util.Objects;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

/** In the lists here, a slash ends a line. */
class EnrolmentTest {
  @TempDir static Path home;
  private History history;
  private People people;

  @BeforeEach
  void open() {
    history = History.inMemory(home);
    people = history.of(new Account("week1", 0)).people();
  }

  @AfterEach
  void close() {
    history.close();
  }

  @ParameterizedTest(name = "{0}")
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          a name is corrected|Ann Le,1/Bo,2|Ann Lee,1|Ann Lee 1/Bo 2
          an id is attached|Ann Lee/Zoe Ray|Zoë Ray,s2/ann lee,s1|ann lee s1/Zoë Ray s2
          a name alone deletes nothing|Ann Lee,1|ANN LEE/Bo|Ann Lee 1/Bo
          an address tells who it is|Ann Lee,a@x|Jo Ray,A@x,7|Jo Ray 7 a@x
          an address is corrected|Ann Lee,7,a@x|Ann Lee,7,b@x|Ann Lee 7 b@x
          a spreadsheet dropped zeros|Ann Lee,007|Ann Lee,7|Ann Lee 007
          Canvas puts the surname first|"Lee, Ann"|Student,ID,Section/"Lee, Ann",47,A|Ann Lee 47
          Canvas has the typed id too|Al,s1/Al,s2|Student,ID,SIS User ID/Al,48,s2/Al,47,s1|Al 47/Al 48
          namesakes without ids|Al/Al|Al/Al/Al|Al/Al/Al
          a namesake comes late|Al,1/Bo,2|Al,3|Al 1/Bo 2/Al 3
          a namesake is on the whole list|Al,1/Bo,2|Al,3/Bo,2/Al,1|Al 1/Bo 2/Al 3
          everyone has a new kind of id|Al,1/Bo,2|Al,s8/Bo,s9|Al s8/Bo s9
          participants are numbered anew|Identifier,Full name,Email/Participant 1,Al,a@x/Participant 2,Al,b@x|Identifier,Full name,Email/Participant 1,Al,b@x/Participant 2,Al,a@x|Al a@x/Al b@x
          a participant's number was stored|Al,101/Bo,102|Identifier,Full name,ID number,Email/Participant 101,Bo,s2,b@x/Participant 7,Al,s1,a@x|Al s1 a@x/Bo s2 b@x
          """)
  void aListThatIsSentAgainDoublesNobody(String what, String first, String second, String after) {
    send(first);
    send(second);
    assertThat(members()).isEqualTo(after);
    assertThat(send(second).entries()).as("a third time").isEmpty();
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      textBlock =
          """
          Ann Lee,1/Bo,2|Zed Ray,1/Cy,3|gives Zed Ray the id 1, which Ann Lee has
          Al,1,a@x/Al,2,b@x|Al,1,b@x|which Al has
          Al/Al|Al,1/Al,2|more than one person is called Al
          Al|Al,1/Al,2|more than one person is called Al
          Al,a@x/Bo,b@x|Al,new@x/Bo,b@x|another id or address for Al (a@x)
          """)
  void aListThatMayMixPeopleUpChangesNothing(String first, String second, String cause) {
    send(first);
    String before = members();
    assertThatThrownBy(() -> send(second))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(cause);
    assertThat(members()).isEqualTo(before);
  }

  @Test
  void someoneRemovedComesBackByTheirIdAndNotByTheirName() {
    send("Al,1/Bo,2/Cy,3");
    people.all().forEach(people::remove);
    send("Al,1/Bo/Zed,3");
    assertThat(people.all()).extracting(People.Student::number).containsExactly(1L, 4L, 5L);
  }

  private Enrolment.Changes send(String list) {
    Enrolment.Changes changes =
        Enrolment.of(
            ClassList.read(list.replace('/', '\n').getBytes(UTF_8), Encoding.DETECT),
            people.all(),
            people.removed());
    people.enrol(changes.entries());
    return changes;
  }

  private String members() {
    return people.all().stream()
        .map(
            each ->
                Stream.of(each.name(), each.id(), each.email())
                    .filter(Objects::nonNull)
                    .collect(joining(" ")))
        .collect(joining("/"));
  }
}
