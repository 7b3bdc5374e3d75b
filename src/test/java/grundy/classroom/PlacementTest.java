package grundy.classroom;

import static java.util.stream.Collectors.toSet;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import grundy.classroom.assignment.Assignment;
import grundy.classroom.assignment.Placement;
import grundy.io.Encoding;
import grundy.io.UnusableInputException;
import grundy.store.history.Account;
import grundy.store.history.History;
import grundy.store.history.People;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class PlacementTest {
  private static final String NIM = "problems: [nim-game]\n";
  private static final String TWO = "problems: [nim-game, misere-nim]\n";

  @TempDir Path folder;
  private History history;
  private final List<String> notes = new ArrayList<>();

  @BeforeEach
  void open() {
    history = History.inMemory(folder);
  }

  @AfterEach
  void close() {
    history.close();
  }

  @Test
  void aFolderKeepsItsPeopleAndAnotherMustSayItsClass() throws IOException {
    String first = withAnn(serve("a/week1.yaml", NIM));
    assertThat(people(serve("a/week2.yaml", NIM)).all()).hasSize(1);
    assertRefused("b/week1.yaml", NIM, "'class: a'", "'class: b'");

    String other = serve("b/week1.yaml", NIM + "class: b");
    assertThat(other).isNotEqualTo(first);
    assertThat(people(other).all()).isEmpty();
    assertThat(people(serve("b/week2.yaml", NIM)).all()).isEmpty();
    assertThat(people(serve("c/week3.yaml", NIM + "class: A")).all()).hasSize(1);
    assertThat(serve("a/week1.yaml", NIM)).isEqualTo(first);
  }

  @Test
  void aFolderOfTwoClassesSettlesNothing() throws IOException {
    String first = withAnn(serve("a/week1.yaml", NIM));
    assertThat(people(serve("a/other.yaml", NIM + "class: evening b")).all()).isEmpty();
    assertRefused("a/week2.yaml", NIM, "'class: a'", "'class: \"evening b\"'");
    assertThat(serve("a/week1.yaml", NIM)).isEqualTo(first);
  }

  @Test
  void aClassTakesTheFirstNameThatItsFilesSayAndNoSecond() throws IOException {
    String first = withAnn(serve("a/week1.yaml", NIM));
    Files.writeString(folder.resolve("a/week1.yaml"), NIM + "class: algo");
    assertThat(people(serve("b/week2.yaml", NIM + "class: algo")).all()).hasSize(1);
    assertThat(serve("a/week1.yaml", NIM + "class: algo")).isEqualTo(first);
    assertThat(notes).isEmpty();

    assertThat(people(serve("a/week1.yaml", NIM + "class: next-year")).all()).isEmpty();
    assertThat(notes).singleElement().asString().contains("class algo", "kept");
    assertThat(serve("a/week1.yaml", NIM + "class: algo")).isEqualTo(first);
  }

  @Test
  void aMovedFileIsTheSameAssignmentUnlessItsProblemsDiffer() throws IOException {
    String first = withAnn(serve("a/week1.yaml", NIM));
    Files.delete(folder.resolve("a/week1.yaml"));
    assertRefused("b/week1.yaml", TWO, "'class: a'");
    assertRefused("b/week1.yaml", TWO + "class: a", "'id: b'", "'id: week1'");
    assertThat(serve("b/week1.yaml", NIM)).isEqualTo(first);
    assertThat(people(serve("b/week2.yaml", TWO)).all()).hasSize(1);
  }

  @Test
  void aRenamedFileIsRefusedUntilItHasAnId() throws IOException {
    String first = withAnn(serve("a/week1.yaml", NIM));
    Files.delete(folder.resolve("a/week1.yaml"));
    assertRefused("a/lab1.yaml", NIM, "'id: week1'", "'id: lab1'");
    assertThat(serve("a/lab1.yaml", NIM + "id: week1")).isEqualTo(first);
    assertRefused("a/lab1.yaml", NIM, "'id: week1'");
    assertThat(serve("a/lab1.yaml", NIM + "id: lab1")).isNotEqualTo(first);
  }

  @Test
  void anotherAssignmentUnderAKnownNameIsRefused() throws IOException {
    String first = withAnn(serve("week2/assignment.yaml", NIM + "class: c"));
    assertRefused("week3/assignment.yaml", NIM + "class: c", "'id: week3'");
    assertRefused("week3/assignment.yaml", TWO + "class: c\nid: assignment", "'id: week3'");
    String second = serve("week3/assignment.yaml", NIM + "class: c\nid: week3");
    assertThat(second).isNotEqualTo(first);
    assertThat(people(second).all()).singleElement().matches(ann -> ann.extraMinutes() == 0);
  }

  @Test
  void aFileMayBeEditedButNotTurnedIntoNextWeeks() throws IOException {
    String closes = "\ncloses: 2027-01-08T00:00Z";
    String first = withAnn(serve("a/lab.yaml", NIM + "title: One" + closes));
    assertThat(serve("a/lab.yaml", NIM + "title: Week one" + closes)).isEqualTo(first);
    assertThat(serve("a/lab.yaml", TWO + "title: Week one" + closes)).isEqualTo(first);
    assertRefused("a/lab.yaml", NIM + "title: Week two", "'id: lab'");
    assertRefused("a/lab.yaml", "problems: [fun-game]\ntitle: Week one", "'id: lab'");
    assertRefused("a/lab.yaml", TWO + "title: Week one\nopens: 2027-01-09T00:00Z", "'id: lab'");
    assertThat(serve("a/lab.yaml", NIM + "title: Week two\nid: lab")).isEqualTo(first);
  }

  @Test
  void aHiddenScoreboardStaysHiddenInItsClassAlone() throws IOException {
    people(serve("a/week1.yaml", NIM)).setScoreboard("HIDDEN");
    assertThat(people(serve("a/week2.yaml", NIM)).scoreboardSetting()).contains("HIDDEN");
    assertThat(people(serve("b/week1.yaml", NIM + "class: b")).scoreboardSetting()).isEmpty();
  }

  private String serve(String name, String yaml) throws IOException {
    Path file = folder.resolve(name);
    Files.createDirectories(file.getParent());
    Assignment assignment = Assignment.read(Files.writeString(file, yaml), name, Encoding.DETECT);
    return new Placement(
            assignment,
            file,
            name,
            assignment.problems().stream().map(Assignment.Entry::problem).collect(toSet()))
        .settle(history.classes(), notes::add);
  }

  private void assertRefused(String name, String yaml, String... lines) {
    assertThatThrownBy(() -> serve(name, yaml))
        .isInstanceOf(UnusableInputException.class)
        .hasMessageContainingAll(lines);
  }

  /** Her extra time is something to lose. */
  private String withAnn(String key) {
    People people = people(key);
    people.enrol(List.of(new People.Entry(null, new People.Details("Ann", "1", null))));
    people.extend(people.all().get(0), 30);
    return key;
  }

  private People people(String key) {
    return history.of(new Account(key, 0)).people();
  }
}
