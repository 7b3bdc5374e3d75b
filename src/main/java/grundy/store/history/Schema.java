package grundy.store.history;

import java.sql.SQLException;
import java.util.List;

/** The tables. A change is a new step at the end of the list; a released step never changes. */
final class Schema {
  /** "Grdy", which tells a history from any other SQLite file. */
  private static final int APPLICATION_ID = 0x47726479;

  /** Step n takes a database from version n to n + 1. The long texts stay out of the lists. */
  private static final List<String> STEPS =
      List.of(
          """
          CREATE TABLE submission (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            problem TEXT NOT NULL,
            built_in INTEGER NOT NULL,
            title TEXT NOT NULL,
            file TEXT NOT NULL,
            submitted_at TEXT NOT NULL,
            status TEXT NOT NULL CHECK (status IN ('queued', 'running', 'done')),
            verdict TEXT,
            passed INTEGER NOT NULL DEFAULT 0,
            cases INTEGER NOT NULL DEFAULT 0,
            cpu_millis INTEGER NOT NULL DEFAULT 0,
            solves INTEGER NOT NULL DEFAULT 0);
          CREATE INDEX by_problem ON submission (problem, built_in, solves);
          CREATE INDEX unfinished ON submission (id) WHERE status <> 'done';
          CREATE TABLE waiting_source (
            id INTEGER PRIMARY KEY REFERENCES submission, source TEXT NOT NULL);
          CREATE TABLE result (id INTEGER PRIMARY KEY REFERENCES submission, json TEXT NOT NULL);
          """,
          """
          -- What was there belongs to person 0, the history's owner, and to no assignment.
          ALTER TABLE submission ADD person INTEGER NOT NULL DEFAULT 0;
          ALTER TABLE submission ADD assignment TEXT NOT NULL DEFAULT '';
          -- The part of the problem's points that it earned, from 0 to 1.
          ALTER TABLE submission ADD share REAL;
          -- How often its grading has begun and not ended.
          ALTER TABLE submission ADD tries INTEGER NOT NULL DEFAULT 0;
          DROP INDEX by_problem;
          DROP INDEX unfinished;
          CREATE INDEX by_account ON submission (assignment, person);
          CREATE INDEX by_problem ON submission (assignment, person, problem, built_in, solves);
          CREATE INDEX unfinished ON submission (assignment, verdict IS NULL, id, person, problem)
            WHERE status <> 'done';
          -- What a student sent, for regrading. A result has the sources as they were compiled.
          CREATE TABLE sent_source (id INTEGER PRIMARY KEY REFERENCES submission, source TEXT NOT NULL);
          CREATE TABLE earlier_result (id INTEGER NOT NULL REFERENCES submission, json TEXT NOT NULL);
          CREATE INDEX earlier_by_id ON earlier_result (id);
          CREATE TABLE draft (
            id INTEGER PRIMARY KEY AUTOINCREMENT,
            assignment TEXT NOT NULL,
            person INTEGER NOT NULL,
            problem TEXT NOT NULL,
            kind TEXT NOT NULL,
            revision TEXT NOT NULL,
            saved_at TEXT NOT NULL,
            -- Null for the draft that is in the editor.
            replaced_by TEXT,
            text TEXT NOT NULL);
          CREATE INDEX by_editor ON draft (assignment, person, problem, kind);
          CREATE TABLE own_problem (id TEXT PRIMARY KEY, path TEXT NOT NULL UNIQUE, digest TEXT NOT NULL);
          CREATE TABLE person (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT NOT NULL,
            id TEXT UNIQUE,
            key_hash TEXT NOT NULL UNIQUE,
            -- Rises with whatever may change their marks.
            changes INTEGER NOT NULL DEFAULT 0);
          CREATE TABLE extension (
            assignment TEXT NOT NULL,
            person INTEGER NOT NULL REFERENCES person,
            minutes INTEGER NOT NULL,
            PRIMARY KEY (assignment, person));
          CREATE TABLE assignment (name TEXT PRIMARY KEY, scoreboard TEXT NOT NULL);
          """,
          """
          -- What was there belongs to class 1, which has no name until a class is served.
          CREATE TABLE class (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            name TEXT UNIQUE,
            -- Whether an assignment has said the name, which is otherwise a folder's.
            stated INTEGER NOT NULL DEFAULT 0,
            -- As it was last set, for the assignments in which it was not.
            scoreboard TEXT);
          INSERT INTO class (scoreboard)
            VALUES ((SELECT scoreboard FROM assignment ORDER BY rowid DESC LIMIT 1));

          CREATE TABLE new_person (
            number INTEGER PRIMARY KEY AUTOINCREMENT,
            class INTEGER NOT NULL DEFAULT 1 REFERENCES class,
            name TEXT NOT NULL,
            id TEXT,
            email TEXT,
            key_hash TEXT NOT NULL UNIQUE,
            removed INTEGER NOT NULL DEFAULT 0,
            -- Rises with whatever may change their row of the marks.
            changes INTEGER NOT NULL DEFAULT 0);
          INSERT INTO new_person (number, name, id, key_hash, changes)
            SELECT number, name, id, key_hash, changes FROM person;
          DROP TABLE person;
          ALTER TABLE new_person RENAME TO person;
          CREATE UNIQUE INDEX by_id ON person (class, id) WHERE NOT removed;

          CREATE TABLE new_assignment (
            -- What the other tables call it. Its id is unique only within its class.
            name TEXT PRIMARY KEY,
            class INTEGER NOT NULL DEFAULT 1 REFERENCES class,
            id TEXT,
            -- Its file when it was last served, with its problems' ids as a JSON array.
            path TEXT,
            title TEXT,
            problems TEXT,
            closes TEXT,
            -- Whether another assignment has been served from that path since.
            displaced INTEGER NOT NULL DEFAULT 0,
            scoreboard TEXT);
          INSERT INTO new_assignment (name, id, scoreboard)
            SELECT name, name, scoreboard FROM (
              SELECT assignment AS name FROM submission UNION SELECT assignment FROM draft
              UNION SELECT assignment FROM extension UNION SELECT name FROM assignment)
            LEFT JOIN assignment USING (name) WHERE name <> '';
          DROP TABLE assignment;
          ALTER TABLE new_assignment RENAME TO assignment;
          """,
          """
          -- The verdict is AC by a package's rules, but the score is below the highest.
          ALTER TABLE submission ADD partial INTEGER NOT NULL DEFAULT 0;
          UPDATE submission SET partial = 1, solves = 0
            WHERE verdict = 'AC' AND NOT built_in AND (
              SELECT CASE WHEN json_valid(json) THEN json ->> '$.score' < json ->> '$.maxScore' END
              FROM result WHERE result.id = submission.id);

          -- Names all that its verdict depends on: the cases, the checker, the limits and the seed.
          ALTER TABLE submission ADD basis TEXT;
          -- It was sent once the solution had been open, and counts only if the teacher says so.
          ALTER TABLE submission ADD after_solution INTEGER NOT NULL DEFAULT 0;
          -- A share is -1 where the judge failed, and the new one is null until it is known.
          CREATE TABLE regrading (
            id INTEGER NOT NULL REFERENCES submission,
            begun_at TEXT NOT NULL,
            old_share REAL NOT NULL,
            new_share REAL,
            PRIMARY KEY (id, begun_at));
          CREATE TABLE drawn_seed (assignment TEXT PRIMARY KEY, seed INTEGER NOT NULL);
          CREATE TABLE solution_seen (
            assignment TEXT NOT NULL,
            problem TEXT NOT NULL,
            person INTEGER NOT NULL,
            PRIMARY KEY (assignment, problem, person));
          """,
          """
          -- The files that were sent after the first, in order.
          CREATE TABLE further_source (
            id INTEGER NOT NULL REFERENCES submission, file TEXT NOT NULL, source TEXT NOT NULL);
          CREATE INDEX further_by_id ON further_source (id);
          """,
          """
          -- The teacher's word. The points are a decimal number, or null if the computed ones stand.
          CREATE TABLE correction (
            assignment TEXT NOT NULL,
            person INTEGER NOT NULL REFERENCES person,
            problem TEXT NOT NULL,
            points TEXT,
            comment TEXT NOT NULL,
            PRIMARY KEY (assignment, person, problem));
          -- A change now puts a person's count above everyone else's, which tells what is new.
          CREATE INDEX by_changes ON person (changes);
          -- Marks, and what is outdated, are found from this alone: the rows lie among the results.
          DROP INDEX by_account;
          CREATE INDEX by_account ON submission
            (assignment, person, id, problem, submitted_at, verdict, share, after_solution, basis);
          """);

  static final int VERSION = STEPS.size();

  private Schema() {}

  /** The version of this history, 0 for an empty file. Writes nothing. */
  static int versionOf(Database database) {
    record Header(int application, int version, int tables) {}
    Header header =
        database
            .query(
                "SELECT application_id, user_version, (SELECT count(*) FROM sqlite_schema)"
                    + " FROM pragma_application_id, pragma_user_version",
                row -> new Header(row.getInt(1), row.getInt(2), row.getInt(3)))
            .get(0);
    int version = header.version();
    boolean empty = header.application() == 0 && version == 0 && header.tables() == 0;
    if (!empty && (header.application() != APPLICATION_ID || version < 1)) {
      throw database.leftAlone("is not a Grundy history", Database.START_ANEW);
    } else if (version > VERSION) {
      throw database.leftAlone(
          "was written by a newer Grundy (schema "
              + version
              + ", and this one knows "
              + VERSION
              + ")",
          "upgrade Grundy, or set GRUNDY_HOME to another folder");
    }
    return version;
  }

  /** Call it in a transaction: another process may be doing the same. */
  static int upgrade(Database database) throws SQLException {
    for (String step : STEPS.subList(versionOf(database), VERSION)) {
      database.execute(step);
    }
    database.execute("PRAGMA application_id = " + APPLICATION_ID);
    database.execute("PRAGMA user_version = " + VERSION);
    return VERSION;
  }
}
