package grundy.store.history;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Digest;
import java.security.SecureRandom;
import java.util.ArrayList;
import java.util.HexFormat;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The students, who stay from one assignment to the next. Only the hash of a key is stored. */
public final class People {
  private static final int KEY_BYTES = 24;

  /** The class of the assignment that is a statement's first value. */
  private static final String CLASS = "coalesce((SELECT class FROM assignment WHERE name = ?1), 1)";

  private static final String SELECT =
      "SELECT number, name, id, coalesce(minutes, 0), changes FROM person"
          + " LEFT JOIN extension ON person = number AND assignment = ?";

  /**
   * One student.
   *
   * @param id the one that the gradebook knows them by
   * @param extraMinutes for this assignment
   * @param changes differs whenever their marks may
   */
  public record Student(
      long number, String name, @Nullable String id, int extraMinutes, long changes) {}

  /** Someone to add. */
  public record Newcomer(String name, @Nullable String id) {}

  /** A student with their key, which cannot be had again. */
  public record Admitted(long number, String name, @Nullable String id, String key) {}

  private final Database database;
  private final String assignment;
  private final SecureRandom random = new SecureRandom();

  People(Database database, String assignment) {
    this.database = database;
    this.assignment = assignment;
  }

  /** Adds them all or none, but for those whose id is there already. */
  public List<Admitted> add(List<Newcomer> newcomers) {
    return database.write(
        () -> {
          List<Admitted> added = new ArrayList<>();
          for (Newcomer each : newcomers) {
            String key = newKey();
            if (database.update(
                    "INSERT OR IGNORE INTO person (name, id, key_hash) VALUES (?, ?, ?)",
                    each.name(),
                    each.id(),
                    hash(key))
                == 1) {
              added.add(
                  new Admitted(
                      database.number("SELECT last_insert_rowid()"), each.name(), each.id(), key));
            }
          }
          return added;
        });
  }

  /** The old key stops working at once. */
  public Admitted replaceKey(Student student) {
    String key = newKey();
    database.write(
        () ->
            database.update(
                "UPDATE person SET key_hash = ? WHERE number = ?", hash(key), student.number()));
    return new Admitted(student.number(), student.name(), student.id(), key);
  }

  public void extend(Student student, int minutes) {
    database.write(
        () -> {
          database.update(
              "UPDATE person SET changes = changes + 1 WHERE number = ?", student.number());
          return database.update(
              "INSERT OR REPLACE INTO extension VALUES (?, ?, ?)",
              assignment,
              student.number(),
              minutes);
        });
  }

  public Optional<Student> withKey(String key) {
    return select(" WHERE key_hash = ?", hash(key)).stream().findFirst();
  }

  public Optional<Student> find(long number) {
    return select(" WHERE number = ?", number).stream().findFirst();
  }

  public List<Student> all() {
    return select(" WHERE number > ? ORDER BY number", 0);
  }

  /** Differs whenever {@link #all} does, and is quicker to get. */
  public long version() {
    return database.number("SELECT count(*) + total(changes) FROM person");
  }

  /** How the teacher has set this assignment's scoreboard, or else the class's latest. */
  public Optional<String> scoreboardSetting() {
    return database
        .query(
            "SELECT coalesce((SELECT scoreboard FROM assignment WHERE name = ?1), scoreboard)"
                + " FROM class WHERE number = "
                + CLASS,
            row -> Optional.ofNullable(row.getString(1)),
            assignment)
        .get(0);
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

  private List<Student> select(String where, Object value) {
    return database.query(
        SELECT + where,
        row ->
            new Student(
                row.getLong(1), row.getString(2), row.getString(3), row.getInt(4), row.getLong(5)),
        assignment,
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
