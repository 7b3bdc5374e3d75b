package grundy.classroom.roster;

import grundy.io.Encoding;
import java.util.List;

/** Someone in the download, or something that lies where a submission would. */
public final class Person {
  private final String name;
  private final String id;
  private final boolean late;
  private final List<Node> files;
  private final Encoding encoding;

  Person(String name, String id, boolean late, List<Node> files, Encoding encoding) {
    this.name = name;
    this.id = id;
    this.late = late;
    this.files = files;
    this.encoding = encoding;
  }

  /** Two people can share one. */
  public String name() {
    return name;
  }

  /** Moodle's or Canvas's; empty in a plain folder. */
  public String id() {
    return id;
  }

  /** Whether Canvas marked the submission as late. */
  public boolean late() {
    return late;
  }

  /**
   * Reads the person's own sources, and nobody else's.
   *
   * @throws grundy.io.UnusableInputException saying why there is nothing to grade
   */
  public HandIn read() {
    return SourceSearch.in(files, encoding);
  }

  boolean mayHaveCode() {
    return files.stream().anyMatch(Roster::mayHoldCode);
  }
}
