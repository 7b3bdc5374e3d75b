package grundy.store.history;

/** How far the user has come with a problem. */
public enum Standing {
  UNTRIED,
  TRIED,
  SOLVED
}
