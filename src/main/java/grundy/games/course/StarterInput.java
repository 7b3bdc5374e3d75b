package grundy.games.course;

import grundy.problem.MethodForm.Part;
import grundy.problem.MethodForm.Shape;
import java.util.List;
import java.util.stream.Collectors;

/** The Java in a starter that reads one game. */
final class StarterInput {
  private static final String NEXT_LONG =
      """
      static long nextLong() throws IOException {
          return Long.parseLong(next());
      }
      """;
  private static final String NEXT_ROW =
      """
      static int[] nextRow(int length) throws IOException {
          int[] row = new int[length];
          for (int i = 0; i < length; i++) {
              row[i] = nextInt();
          }
          return row;
      }
      """;
  private static final String NEXT_ROWS =
      """
      static int[][] nextRows(int count, int length) throws IOException {
          int[][] rows = new int[count][];
          for (int i = 0; i < count; i++) {
              rows[i] = nextRow(length);
          }
          return rows;
      }
      """;

  private StarterInput() {}

  /** "int[] pile". */
  static String variable(Part part) {
    return part.elementType() + "[]".repeat(dimensions(part.shape())) + " " + part.name();
  }

  /** A statement for each part, indented for the loop over the games. */
  static String statements(List<Part> parts) {
    String count = parts.get(0).name();
    return parts.stream()
        .map(part -> variable(part) + " = " + reading(part, count) + ";")
        .collect(Collectors.joining("\n"))
        .indent(12)
        .stripTrailing();
  }

  /** The methods that those statements call, beyond nextInt, each after a blank line. */
  static String methods(List<Part> parts) {
    int deepest = parts.stream().mapToInt(part -> dimensions(part.shape())).max().orElse(0);
    return (parts.stream().anyMatch(StarterInput::isLong) ? member(NEXT_LONG) : "")
        + (deepest >= 1 ? member(NEXT_ROW) : "")
        + (deepest >= 2 ? member(NEXT_ROWS) : "");
  }

  private static String reading(Part part, String count) {
    return switch (part.shape()) {
      case NUMBER -> isLong(part) ? "nextLong()" : "nextInt()";
      case ROW -> "nextRow(" + count + ")";
      case PAIRS -> "nextRows(" + count + ", 2)";
      case EDGES -> "nextRows(" + count + " - 1, 2)";
      case SQUARE -> "nextRows(" + count + ", " + count + ")";
    };
  }

  private static int dimensions(Shape shape) {
    return switch (shape) {
      case NUMBER -> 0;
      case ROW -> 1;
      case PAIRS, EDGES, SQUARE -> 2;
    };
  }

  private static boolean isLong(Part part) {
    return part.elementType().equals("long");
  }

  private static String member(String method) {
    return "\n" + method.indent(4);
  }
}
