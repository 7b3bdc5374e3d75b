package grundy.store.history;

import grundy.io.Json;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The classes of a home, and the assignments that each has been served. */
public final class Classes {
  /**
   * A class.
   *
   * @param number 0 for one that is not stored yet
   * @param stated an assignment has said the name, which is otherwise a folder's
   */
  public record SchoolClass(long number, String name, boolean stated) {}

  /**
   * An assignment as it was last served. For one from before schema 3 there is no path or title,
   * the problems are those that were tried, and it closes with a student's last submission.
   */
  public record Version(
      String id,
      @Nullable Path path,
      @Nullable String title,
      Set<String> problems,
      @Nullable Instant closes) {}

  /**
   * A stored assignment.
   *
   * @param key its name in an {@link Account}
   * @param displaced another of its class has been served from its path since
   * @param hasWork someone has a submission, a draft or extra time in it
   */
  public record Kept(
      String key, long classNumber, Version version, boolean displaced, boolean hasWork) {}

  /** What is stored. {@code classes} is empty until the first is served. */
  public record Known(List<SchoolClass> classes, List<Kept> assignments) {}

  /** Where an assignment belongs. Without a key, it is a new one. */
  public record Place(SchoolClass schoolClass, @Nullable String key, Version version) {}

  /** The class that has the people and assignments from before schema 3. */
  public static final long FIRST = 1;

  private final Database database;

  Classes(Database database) {
    this.database = database;
  }

  /** Stores what {@code choice} makes of what is known, and returns the assignment's key. */
  public String settle(Function<Known, Place> choice) {
    return database.write(() -> store(choice.apply(new Known(classes(), assignments()))));
  }

  /** The name of the class that has the assignment with this key. */
  public String nameOfClass(String key) {
    return database
        .texts(
            "SELECT class.name FROM class JOIN assignment ON class = number WHERE assignment.name = ?",
            key)
        .get(0);
  }

  private List<SchoolClass> classes() {
    return database.query(
        "SELECT number, name, stated FROM class WHERE name NOT NULL ORDER BY number",
        row -> new SchoolClass(row.getLong(1), row.getString(2), row.getBoolean(3)));
  }

  private List<Kept> assignments() {
    return database.query(
        """
        SELECT name, class, coalesce(id, name), path, title, displaced,
          CASE WHEN path NOT NULL THEN closes ELSE
            (SELECT max(submitted_at) FROM submission WHERE assignment = name AND person > 0) END,
          EXISTS (SELECT 1 FROM submission WHERE assignment = name AND person > 0)
            OR EXISTS (SELECT 1 FROM draft WHERE assignment = name AND person > 0)
            OR EXISTS (SELECT 1 FROM extension WHERE assignment = name)
        FROM assignment ORDER BY rowid DESC
        """,
        row ->
            new Kept(
                row.getString(1),
                row.getLong(2),
                new Version(
                    row.getString(3),
                    Optional.ofNullable(row.getString(4)).map(Path::of).orElse(null),
                    row.getString(5),
                    problemsOf(row.getString(1), row.getString(4) != null),
                    Optional.ofNullable(row.getString(7)).map(Instant::parse).orElse(null)),
                row.getBoolean(6),
                row.getBoolean(8)));
  }

  private Set<String> problemsOf(String key, boolean stored) {
    return Set.copyOf(
        database.texts(
            stored
                ? "SELECT value FROM assignment, json_each(problems) WHERE name = ?"
                : "SELECT problem FROM submission WHERE assignment = ?1"
                    + " UNION SELECT problem FROM draft WHERE assignment = ?1",
            key));
  }

  private String store(Place place) throws SQLException {
    SchoolClass owner = place.schoolClass();
    database.update(
        "INSERT INTO class (number, name, stated) VALUES (nullif(?1, 0), ?2, ?3)"
            + " ON CONFLICT (number) DO UPDATE SET name = ?2, stated = ?3",
        owner.number(),
        owner.name(),
        owner.stated());
    long number = database.number("SELECT number FROM class WHERE name = ?", owner.name());
    Version version = place.version();
    String key = place.key() != null ? place.key() : freeKey(version.id());
    String path = Objects.toString(version.path(), null);
    database.update(
        "UPDATE assignment SET displaced = true WHERE class = ? AND path = ?", number, path);
    database.update(
        "INSERT INTO assignment (name, class, id, path, title, problems, closes)"
            + " VALUES (?1, ?2, ?3, ?4, ?5, ?6, ?7) ON CONFLICT DO UPDATE"
            + " SET id = ?3, path = ?4, title = ?5, problems = ?6, closes = ?7, displaced = false",
        key,
        number,
        version.id(),
        path,
        version.title(),
        Json.write(version.problems()),
        Objects.toString(version.closes(), null));
    return key;
  }

  /** Two classes may each have a {@code week2}. */
  private String freeKey(String id) {
    List<String> taken = database.texts("SELECT name FROM assignment");
    String key = id;
    for (int number = 2; taken.contains(key); number++) {
      key = id + "~" + number;
    }
    return key;
  }
}
