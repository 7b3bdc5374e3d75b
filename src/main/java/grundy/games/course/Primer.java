package grundy.games.course;

/** The theory behind the problems, in one short read with pictures. */
public final class Primer {
  public static final String TITLE = "A primer on game theory";

  private Primer() {}

  /** The primer without its title, under headings of level 2. */
  public static Text text() {
    return new Text(CourseFiles.read("primer.md"));
  }
}
