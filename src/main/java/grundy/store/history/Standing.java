package grundy.store.history;

/** How far the user has come with a built-in problem. */
public enum Standing {
  UNTRIED,
  TRIED,
  SOLVED
}
