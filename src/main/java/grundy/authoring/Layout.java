package grundy.authoring;

/** How a tool expects the two files of a case to be named. */
public enum Layout {
  /** Kattis and DOMjudge. */
  KATTIS,
  /** online-judge-tools. */
  OJ,
  /** HackerRank's downloads. */
  HACKERRANK;

  /** A case's two files, from the folder of cases. */
  public record Names(String input, String answer) {}

  /** The names of the case at {@code place} of {@code count}, which sort in that order. */
  Names names(int place, int count, String family) {
    String name = padded(place + 1, count) + "-" + family;
    String number = padded(place, count - 1);
    return switch (this) {
      case KATTIS -> new Names(name + ".in", name + ".ans");
      case OJ -> new Names("test/" + name + ".in", "test/" + name + ".out");
      case HACKERRANK ->
          new Names("input/input" + number + ".txt", "output/output" + number + ".txt");
    };
  }

  private static String padded(int number, int highest) {
    String digits = Integer.toString(number);
    return "0".repeat(Math.max(2, Integer.toString(highest).length()) - digits.length()) + digits;
  }
}
