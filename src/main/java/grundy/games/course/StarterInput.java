package grundy.games.course;

import grundy.problem.MethodForm.Part;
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

  /** A statement for each part, indented for the loop over the games. */
  static String statements(List<Part> parts) {
    String count = parts.get(0).name();
    return parts.stream()
        .map(part -> part.declaration() + " = " + reading(part, count) + ";")
        .collect(Collectors.joining("\n"))
        .indent(12)
        .stripTrailing();
  }

  /** The methods that those statements call, beyond nextInt, each after a blank line. */
  static String methods(List<Part> parts) {
    int deepest = parts.stream().mapToInt(part -> part.shape().sizes().size()).max().orElse(0);
    return (parts.stream().anyMatch(StarterInput::isLong) ? member(NEXT_LONG) : "")
        + (deepest >= 1 ? member(NEXT_ROW) : "")
        + (deepest >= 2 ? member(NEXT_ROWS) : "");
  }

  private static String reading(Part part, String count) {
    List<String> sizes = part.shape().sizes();
    String method =
        sizes.size() == 2
            ? "nextRows"
            : sizes.size() == 1 ? "nextRow" : isLong(part) ? "nextLong" : "nextInt";
    return method + "(" + String.join(", ", sizes).replace("n", count) + ")";
  }

  private static boolean isLong(Part part) {
    return part.elementType().equals("long");
  }

  private static String member(String method) {
    return "\n" + method.indent(4);
  }
}
