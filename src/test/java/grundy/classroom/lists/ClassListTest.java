package grundy.classroom.lists;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.store.history.People.Details;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class ClassListTest {
  @ParameterizedTest
  @ValueSource(
      strings = {
        "name,id\nZoë Müller,11\nBo Li,12\n",
        "Zoë Müller,11.0\nBo Li,12\n---",
        "\uFEFFClass 7b;\r\n;\r\nID;Name\r\n11;Zoë  Müller\r\n;\r\n12;\"Bo Li\"\r\n",
        "First name\tSurname\tID number\nZoë\tMüller\t11\nBo\tLi\t12\n",
        "Name,First name,id\nZoë Müller,Zoë,11\nBo Li,Bo,12\n",
        "Name;Vorname;Matrikelnummer\nMüller;Zoë;11\nLi;Bo;12\n",
        "Nom;Prénom;Numéro d’identification\nMüller;Zoë;11\nLi;Bo;12\n",
        "Nombre,Apellido(s),Número de ID\nZoë,Müller,11\nBo,Li,12\n",
        "Identifier,Full name,ID number,Grade\nParticipant 7,Zoë Müller,11,\nParticipant 8,Bo Li,12,\n",
        "ID,Vollständiger Name,ID-Nummer\nTeilnehmer/in7,Zoë Müller,11\nTeilnehmer/in8,Bo Li,12\n",
        "Student,ID,SIS User ID\n    Points Possible,,\nZoë Müller,11,a\nBo Li,12,b\n",
        "Student,ID,Section,Lab (9)\n,,,Manual Posting\n Points Possible,,,10\n\"Müller, Zoë\",11,A,\n\"Li, Bo\",12,A,\n\"Student, Test\",13,A,\n",
        "LastName,FirstName,ID,SIS User ID,SIS Login ID\n,,,,Muted\nMögliche Punkte,,,,\nMüller,Zoë,11,,zm\nLi,Bo,12,,bl\nTeststudent,,13,,0123456789abcdef0123456789abcdef01234567\n"
      })
  void aListIsReadAsASpreadsheetSavesIt(String csv) {
    assertThat(read(csv))
        .containsExactly(new Details("Zoë Müller", "11", null), new Details("Bo Li", "12", null));
  }

  @ParameterizedTest
  @ValueSource(
      strings = {
        "Identifier,Full name,Email address,Grade\nParticipant 7,Bo Li,bo@example.org,\n",
        "Identyfikator,Imię i nazwisko,E-mail,Ocena\nUczestnik 7,Bo Li,bo@example.org,\n",
        "标识符,全名,电子邮件地址,成绩\n参与者7,Bo Li,bo@example.org,\n",
        "Name,Parent's e-mail,E-mail\nBo Li,mum@example.org,bo@example.org\n",
        "Identifier,Full name,Email address\nParticipant 7,Bo Li,bo@example.org\n---\n,Total,1\n",
        "Bo Li,bo@example.org\n"
      })
  void anAddressIsKeptAndAParticipantsNumberIsNot(String csv) {
    assertThat(read(csv)).containsExactly(new Details("Bo Li", null, "bo@example.org"));
  }

  @Test
  void namesAloneNeedNoHeader() {
    assertThat(read("Bo\nAl Ng\nCy\n"))
        .extracting(Details::name)
        .containsExactly("Bo", "Al Ng", "Cy");
  }

  @Test
  void anIdKeepsItsLetters() {
    assertThat(read("id,name\nstudent1,Bo Li\nstudent2,Al Ng\n"))
        .extracting(Details::id)
        .containsExactly("student1", "student2");
    assertThat(read("Student 1,s3001\nStudent 2,s3002\n"))
        .extracting(Details::id)
        .containsExactly("s3001", "s3002");
  }

  @Test
  void anAddressThatTwoShareIsKeptForNeither() {
    assertThat(read("name,email\nBo Li,mum@example.org\nAl Li,Mum@example.org\n"))
        .containsExactly(new Details("Bo Li", null, null), new Details("Al Li", null, null));
  }

  @ParameterizedTest
  @CsvSource(
      delimiter = '|',
      value = {
        "Müller,Zoë|row 1 are not clear",
        "Imię i nazwisko/Bo Li/Al Ng|row 1 are not clear",
        "姓名/王伟/李娜|row 1 are not clear",
        "Osallistujat/Bo Li/Al Ng|row 1 are not clear",
        "my pupils/Bo Li/Al Ng|row 1 are not clear",
        "WHO CAME/Bo/Al Ng|row 1 are not clear",
        "Informatik 7b/Bo Li/Al Ng|row 1 are not clear",
        "Sukunimi,Etunimi,Numero/Li,Bo,1|row 1 are not clear",
        "Course: CS1/Term: 2/Bo Li,1|row 1 are not clear",
        "Identifier,ID number,Email/Participant 7,s1,a@x|not clear",
        "Nombre,Primer apellido/Bo,Li|a part of the names",
        "Name,Kennung/Bo Li,10234|may hold ids",
        "Identifier,Status,Grade/Participant 7,Submitted,|not clear",
        "name,id/A,s1/B,S1|row 3, an earlier row has the id S1",
        "name,id/A,1.23457E+11|rounded the id",
        "name,email/A,a@example.org/A,a@example.org|listed twice",
        "name,id/,1|row 2, a person needs a name",
        "name,id|has 0",
        "/|has 0"
      })
  void whatIsUnclearIsRefusedWithItsCause(String lines, String cause) {
    assertThatThrownBy(() -> read(lines.replace('/', '\n')))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContaining(cause);
  }

  private static List<Details> read(String csv) {
    return ClassList.read(csv.getBytes(UTF_8), Encoding.DETECT).stream()
        .map(ClassList.Row::details)
        .toList();
  }
}
