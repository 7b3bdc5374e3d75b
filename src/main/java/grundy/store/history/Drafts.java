package grundy.store.history;

import static java.util.Objects.requireNonNullElse;

import java.sql.SQLException;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an account has in each problem's editor and input box, and the texts that these replaced.
 */
public final class Drafts {
  /** For each problem and kind. */
  public static final int MAX_EARLIER = 30;

  private static final String OF_EDITOR = Account.IS + " AND problem = ? AND kind = ?";

  /**
   * A text as it was saved.
   *
   * @param kind "source" or "input"
   * @param revision its writer's name, a colon, and a number of fixed width that rises
   * @param replacedBy what took its place in the editor; absent while it is there
   */
  public record Draft(
      long id,
      String kind,
      String text,
      String revision,
      String savedAt,
      @Nullable String replacedBy) {}

  /**
   * A text to save.
   *
   * @param base the revision that its writer last read, or empty
   * @param replacedBy present if the text is to be kept aside, and not put in the editor
   * @param leftOver it has waited in a browser, so it yields to any draft that it has not seen
   */
  public record Change(
      String text, String revision, String base, @Nullable String replacedBy, boolean leftOver) {}

  /** What became of a text whose writer had not seen the draft that was there. */
  public enum Conflict {
    /** It was kept aside. */
    YIELDED,
    /** It took the editor, and the other was kept aside. */
    DISPLACED
  }

  private final Database database;
  private final Account account;

  Drafts(Database database, Account account) {
    this.database = database;
    this.account = account;
  }

  public Optional<Draft> current(String problem, String kind) {
    return select(problem, " AND kind = ? AND replaced_by IS NULL", kind).stream().findFirst();
  }

  /** Newest first. */
  public List<Draft> earlier(String problem) {
    return select(problem, " AND replaced_by IS NOT ? ORDER BY id DESC", null);
  }

  /**
   * Of two writers who did not see each other's text, one gets the editor and both texts are kept.
   */
  public Optional<Conflict> save(String problem, String kind, Change change) {
    return database.write(
        () -> {
          Draft old = current(problem, kind).orElse(null);
          boolean sameWriter =
              old != null && writerOf(old.revision()).equals(writerOf(change.revision()));
          if (old != null
              && sameWriter
              && change.replacedBy() == null
              && old.revision().compareTo(change.revision()) > 0) {
            return Optional.empty(); // It was overtaken on the way.
          }
          boolean unseen =
              old != null
                  && !sameWriter
                  && !old.text().equals(change.text())
                  && !old.revision().equals(change.base());
          if (change.replacedBy() != null || (unseen && change.leftOver())) {
            insert(
                problem,
                kind,
                change.text(),
                "",
                requireNonNullElse(change.replacedBy(), "A newer draft"));
            return change.replacedBy() == null ? Optional.of(Conflict.YIELDED) : Optional.empty();
          }
          if (old != null) {
            database.update("DELETE FROM draft WHERE id = ?", old.id());
            if (unseen) {
              insert(problem, kind, old.text(), "", "Typing in another tab");
            }
          }
          insert(problem, kind, change.text(), change.revision(), null);
          return unseen ? Optional.of(Conflict.DISPLACED) : Optional.empty();
        });
  }

  private void insert(
      String problem, String kind, String text, String revision, @Nullable String replacedBy)
      throws SQLException {
    if (replacedBy != null) {
      String earlier = "SELECT id FROM draft" + OF_EDITOR + " AND replaced_by NOT NULL";
      database.update(
          "DELETE FROM draft WHERE id IN (" + earlier + " AND text = ?)",
          account,
          problem,
          kind,
          text);
      database.update(
          "DELETE FROM draft WHERE id IN (" + earlier + " ORDER BY id DESC LIMIT -1 OFFSET ?)",
          account,
          problem,
          kind,
          MAX_EARLIER - 1);
    }
    database.update(
        "INSERT INTO draft VALUES (NULL, ?, ?, ?, ?, ?, ?, ?, ?)",
        account,
        problem,
        kind,
        revision,
        Instant.now().toString(),
        replacedBy,
        text);
  }

  private List<Draft> select(String problem, String rest, @Nullable String value) {
    return database.query(
        "SELECT id, kind, text, revision, saved_at, replaced_by FROM draft"
            + Account.IS
            + " AND problem = ?"
            + rest,
        row ->
            new Draft(
                row.getLong(1),
                row.getString(2),
                row.getString(3),
                row.getString(4),
                row.getString(5),
                row.getString(6)),
        account,
        problem,
        value);
  }

  private static String writerOf(String revision) {
    return revision.substring(0, revision.indexOf(':') + 1);
  }
}
