package grundy.problem.guess;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.StringTokenizer;

/** A line of an example that is not blank, cut into tokens. */
final class InputLine {
  /** The value of a token that is not a whole number as a program would print it. */
  static final long NOT_WHOLE = Long.MIN_VALUE;

  private static final long LARGEST = 1_000_000_000_000_000_000L;

  private final String text;
  private final long[] values;
  private final String[] tokens;
  private final int words;

  private InputLine(String text) {
    this.text = text;
    StringTokenizer cutter = new StringTokenizer(text);
    tokens = new String[cutter.countTokens()];
    values = new long[tokens.length];
    int found = 0;
    for (int i = 0; i < tokens.length; i++) {
      tokens[i] = cutter.nextToken();
      boolean number = isNumber(tokens[i]);
      values[i] = number ? whole(tokens[i]) : NOT_WHOLE;
      found += number ? 0 : 1;
    }
    words = found;
  }

  static List<InputLine> allOf(String input) {
    List<InputLine> lines = new ArrayList<>();
    for (String line : input.lines().toList()) {
      if (!line.isBlank()) {
        lines.add(new InputLine(line.strip()));
      }
    }
    return lines;
  }

  String text() {
    return text;
  }

  int width() {
    return tokens.length;
  }

  /** How many tokens are not numbers. */
  int words() {
    return words;
  }

  /** Past the end of the line is the empty word. */
  String token(int index) {
    return index < tokens.length ? tokens[index] : "";
  }

  long value(int index) {
    return index < values.length ? values[index] : NOT_WHOLE;
  }

  boolean isWord(int index) {
    return value(index) == NOT_WHOLE && !isNumber(token(index));
  }

  /** {@code scope}, followed by the values of the first {@code fields} tokens. */
  long[] extend(long[] scope, int fields) {
    long[] longer = Arrays.copyOf(scope, scope.length + fields);
    for (int i = 0; i < fields; i++) {
      longer[scope.length + i] = value(i);
    }
    return longer;
  }

  private static boolean isNumber(String token) {
    int start = token.startsWith("-") ? 1 : 0;
    int point = token.indexOf('.');
    return point < 0
        ? isDigits(token, start, token.length())
        : isDigits(token, start, point) && isDigits(token, point + 1, token.length());
  }

  private static boolean isDigits(String token, int from, int to) {
    for (int i = from; i < to; i++) {
      if (token.charAt(i) < '0' || token.charAt(i) > '9') {
        return false;
      }
    }
    return from < to;
  }

  private static long whole(String number) {
    boolean padded = number.startsWith("-0") || (number.startsWith("0") && number.length() > 1);
    if (padded || number.contains(".")) {
      return NOT_WHOLE;
    }
    try {
      long value = Long.parseLong(number);
      return -LARGEST <= value && value <= LARGEST ? value : NOT_WHOLE;
    } catch (NumberFormatException tooLong) {
      return NOT_WHOLE;
    }
  }
}
