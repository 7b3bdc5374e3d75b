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
  public record Part(String name, Shape shape, String elementType, boolean passed) {
    /** "int[] pile". */
    public String declaration() {
      return elementType + "[]".repeat(shape.sizes().size()) + " " + name;
    }
  }

  /** How many numbers a part holds, where n is the game's first number and m its second. */
  public enum Shape {
    NUMBER(),
    ROW("n"),
    PAIRS("n", "2"),
    EDGES("n - 1", "2"),
    ARCS("m", "2"),
    SQUARE("n", "n");

    @SuppressWarnings("ImmutableEnumChecker") // List.of is immutable.
    private final List<String> sizes;

    Shape(String... sizes) {
      this.sizes = List.of(sizes);
    }

    /** The length of each dimension, as a Java expression. */
    public List<String> sizes() {
      return sizes;
    }
  }
}
