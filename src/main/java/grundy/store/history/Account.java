package grundy.store.history;

/**
 * Whose submissions and drafts these are.
 *
 * @param assignment the name of the assignment that a server hosts; empty for practice
 * @param person the number of a student, or 0 for the history's owner
 */
public record Account(String assignment, long person) {
  public static final Account OWNER = new Account("", 0);

  /** The condition on a table, which takes an account as its value. */
  static final String IS = " WHERE assignment = ? AND person = ?";
}
