package grundy.problem;

/** One game of an input. It is immutable, within its problem's bounds, and equal by content. */
public interface Game {
  /** Its lines as an input holds them, each ending in LF, without the count of games. */
  String text();
}
