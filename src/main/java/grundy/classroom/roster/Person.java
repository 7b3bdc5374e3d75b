package grundy.classroom.roster;

import grundy.engine.compile.DataFiles;
import grundy.engine.compile.Submission;
import grundy.engine.compile.SubmissionReader;
import grundy.io.Encoding;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;

/** Someone in the download, or something that lies where a submission would. */
public final class Person {
  private final Student student;
  private final String section;
  private final List<Node> files;
  private final Encoding encoding;

  Person(Student student, String section, List<Node> files, Encoding encoding) {
    this.student = student;
    this.section = section;
    this.files = files;
    this.encoding = encoding;
  }

  public Student student() {
    return student;
  }

  /** The name of their section's folder; empty if the download has no sections. */
  public String section() {
    return section;
  }

  /**
   * Reads the person's own sources, and nobody else's.
   *
   * @throws grundy.io.UnusableInputException saying why there is nothing to grade
   */
  public HandIn read() {
    return SourceSearch.in(files, encoding, null);
  }

  boolean mayHaveCode() {
    return files.stream().anyMatch(Roster::mayHoldCode);
  }

  /** The same, decoded, with their resources. */
  public Submission submission() {
    HandIn handIn = read();
    Submission decoded = SubmissionReader.of(handIn.files(), encoding);
    List<String> adaptations = new ArrayList<>(handIn.notes());
    adaptations.addAll(decoded.adaptations());
    DataFiles resources = new DataFiles(decoded.with(decoded.files(), adaptations));
    if (handIn.others().stream().anyMatch(resources::concerns)) {
      // Only the sources say which files are wanted, and by then a ZIP is closed.
      SourceSearch.in(files, encoding, resources);
    }
    return resources.added();
  }

  /** The parts of a hand-in that would be its people, were it really a section's folder. */
  public static List<String> possiblePeopleIn(Submission handIn, Predicate<String> isProblem) {
    return Sections.possiblePeople(handIn.files(), isProblem);
  }
}
