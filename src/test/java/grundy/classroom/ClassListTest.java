package grundy.classroom;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.Encoding;
import grundy.store.history.People.Newcomer;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,id\nZoë Müller,11\nBo Li,12\n",
        "Zoë Müller,11.0\nBo Li,12\n---",
        "\uFEFFClass 7b;\r\n;\r\nID;Name\r\n11;Zoë  Müller\r\n;\r\n12;\"Bo Li\"\r\n",
        "First name\tSurname\tID number\tEmail\nZoë\tMüller\t11\tz@example.org\nBo\tLi\t12\tb@example.org\n",
        "Identifier,Full name,ID number,Grade\nParticipant 11,Zoë Müller,7,\nParticipant 12,Bo Li,8,\n",
        "Student,ID,SIS User ID\n    Points Possible,,\nZoë Müller,11,a\nBo Li,12,b\n"
      })
  void aListIsReadAsASpreadsheetSavesIt(String csv) {
    assertThat(read(csv))
        .containsExactly(new Newcomer("Zoë Müller", "11"), new Newcomer("Bo Li", "12"));
  }

  @Test
  void whatIsUnclearIsRefusedWithItsRow() {
    assertThatThrownBy(() -> read("Müller,Zoë\n")).hasMessageContainingAll("Row 1", "headers");
    assertThatThrownBy(() -> read("name,id\nA,1\nB,1\n")).hasMessageContainingAll("Row 3", "id 1");
    assertThatThrownBy(() -> read("name,id\n,1\n"))
        .hasMessageContainingAll("Row 2", "needs a name");
    assertThatThrownBy(() -> read("")).hasMessageContaining("has 0");
  }

  private static List<Newcomer> read(String csv) {
    return ClassList.read(csv.getBytes(UTF_8), Encoding.DETECT);
  }
}
