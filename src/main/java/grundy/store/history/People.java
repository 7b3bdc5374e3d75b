package grundy.store.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Digest;
import java.security.SecureRandom;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * The students of one assignment's class, who stay from one assignment to the next. Only the hash
 * of a key is stored.
 */
public final class People {
  private static final int KEY_BYTES = 24;

  /** The class of the assignment that is a statement's first value. */
  private static final String CLASS = "coalesce((SELECT class FROM assignment WHERE name = ?1), 1)";

  private static final String SELECT =
      "SELECT number, name, id, email, coalesce(minutes, 0) FROM person"
          + " LEFT JOIN extension ON person = number AND assignment = ?1 WHERE class = "
          + CLASS;

  /**
   * One student.
   *
   * @param extraMinutes for this assignment
   */
  public record Student(
      long number, String name, @Nullable String id, @Nullable String email, int extraMinutes) {
    public Details details() {
      return new Details(name, id, email);
    }
  }

  /** The people who are in the class, and those who were, with something new. */
  public record Changes(long version, List<Student> present, List<Student> removed) {}

  /** Who someone is. A gradebook knows them by the id or the e-mail address. */
  public record Details(String name, @Nullable String id, @Nullable String email) {}

  /** A student with their key, which cannot be had again. */
  public record Admitted(long number, String name, @Nullable String id, String key) {}

  /** Someone who is to be in the class: a newcomer, or the person with this number. */
  public record Entry(@Nullable Long number, Details details) {}

  private final Database database;
  private final String assignment;
  private final SecureRandom random = new SecureRandom();

  People(Database database, String assignment) {
    this.database = database;
    this.assignment = assignment;
  }

  /**
   * Stores all of the entries or none. Returns the newcomers and those who had been removed, each
   * with a new key.
   */
  public List<Admitted> enrol(List<Entry> entries) {
    return database.write(
        () -> {
          for (Entry entry : entries) {
            // An id may pass from one person to another.
            database.update("UPDATE person SET id = NULL WHERE number = ?", entry.number());
          }
          List<Admitted> admitted = new ArrayList<>();
          for (Entry entry : entries) {
            store(entry).ifPresent(admitted::add);
          }
          return admitted;
        });
  }

  private Optional<Admitted> store(Entry entry) throws SQLException {
    Details who = entry.details();
    String key = newKey();
    database.update(
        "INSERT INTO person (class, number, name, id, email, key_hash) VALUES ("
            + CLASS
            + ", ?2, ?3, ?4, ?5, ?6) ON CONFLICT (number) DO UPDATE"
            + " SET name = ?3, id = ?4, email = ?5, key_hash = iif(removed, ?6, key_hash),"
            + " removed = false",
        assignment,
        entry.number(),
        who.name(),
        who.id(),
        who.email(),
        hash(key));
    touch(
        database,
        entry.number() != null ? entry.number() : database.number("SELECT last_insert_rowid()"));
    return withKey(key).map(each -> new Admitted(each.number(), who.name(), who.id(), key));
  }

  /** Their key stops working at once, and their work is kept. */
  public void remove(Student student) {
    database.write(
        () -> {
          touch(database, student.number());
          return database.update(
              "UPDATE person SET removed = true WHERE number = ?", student.number());
        });
  }

  /** The old key stops working at once. */
  public Admitted replaceKey(Student student) {
    String key = newKey();
    database.write("UPDATE person SET key_hash = ? WHERE number = ?", hash(key), student.number());
    return new Admitted(student.number(), student.name(), student.id(), key);
  }

  public void extend(Student student, int minutes) {
    database.write(
        () -> {
          touch(database, student.number());
          return database.update(
              "INSERT OR REPLACE INTO extension VALUES (?, ?, ?)",
              assignment,
              student.number(),
              minutes);
        });
  }

  public Optional<Student> withKey(String key) {
    return select(false, " AND key_hash = ?3", hash(key)).stream().findFirst();
  }

  public Optional<Student> find(long number) {
    return select(false, " AND number = ?3", number).stream().findFirst();
  }

  public Optional<Student> findRemoved(long number) {
    return select(true, " AND number = ?3", number).stream().findFirst();
  }

  public List<Student> all() {
    return select(false, " AND number > ?3 ORDER BY number", 0);
  }

  public List<Student> removed() {
    return select(true, " AND number > ?3 ORDER BY number", 0);
  }

  /** Those whose row of the marks may have changed since an earlier version; since -1, everyone. */
  public Changes changedSince(long earlier) {
    long version = database.number("SELECT max(changes) FROM person");
    return version == earlier
        ? new Changes(version, List.of(), List.of())
        : new Changes(
            version,
            select(false, " AND changes > ?3", earlier),
            select(true, " AND changes > ?3", earlier));
  }

  /** Notes that someone's marks may have changed. It is part of its caller's transaction. */
  static int touch(Database database, long number) throws SQLException {
    return database.update(
        "UPDATE person SET changes = (SELECT max(changes) + 1 FROM person) WHERE number = ?",
        number);
  }

  public int mostExtraMinutes() {
    return (int)
        database.number(
            "SELECT max(minutes) FROM extension JOIN person ON person = number WHERE assignment = ? AND NOT removed",
            assignment);
  }

  /** How the teacher has set this assignment's scoreboard, or else the class's latest. */
  public Optional<String> scoreboardSetting() {
    return database.first(
        "SELECT coalesce((SELECT scoreboard FROM assignment WHERE name = ?1), scoreboard)"
            + " FROM class WHERE number = "
            + CLASS,
        row -> row.getString(1),
        assignment);
  }

  public void setScoreboard(String setting) {
    database.write(
        () -> {
          database.update(
              "UPDATE class SET scoreboard = ?2 WHERE number = " + CLASS, assignment, setting);
          return database.update(
              "INSERT INTO assignment (name, scoreboard) VALUES (?1, ?2)"
                  + " ON CONFLICT DO UPDATE SET scoreboard = ?2",
              assignment,
              setting);
        });
  }

  private List<Student> select(boolean removed, String rest, Object value) {
    return database.query(
        SELECT + " AND removed = ?2" + rest,
        row ->
            new Student(
                row.getLong(1),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                row.getInt(5)),
        assignment,
        removed,
        value);
  }

  private String newKey() {
    byte[] bytes = new byte[KEY_BYTES];
    random.nextBytes(bytes);
    return HexFormat.of().formatHex(bytes);
  }

  /** A key is too long to guess, so a quick hash will do. */
  private static String hash(String key) {
    return HexFormat.of().formatHex(Digest.sha256().digest(key.getBytes(UTF_8)));
  }
}
