package grundy.problem;

import java.util.List;

/**
 * HackerRank's function for a problem, and how a game's numbers become its arguments.
 *
 * @param returnType {@code String} or {@code int}
 * @param parts all that one game holds, in input order; the first is always a single number
 */
public record MethodForm(String name, String returnType, List<Part> parts) {
  /**
   * A number or an array of the game.
   *
   * @param elementType {@code int} or {@code long}
   * @param passed false for a length that HackerRank's function does not take
   */
  public record Part(String name, Shape shape, String elementType, boolean passed) {}

  /** How many numbers a part holds, where n is the game's first number. */
  public enum Shape {
    /** One number. */
    NUMBER,
    /** n numbers on one line. */
    ROW,
    /** n lines of two numbers. */
    PAIRS,
    /** n - 1 lines of two numbers. */
    EDGES,
    /** n lines of n numbers. */
    SQUARE
  }
}
