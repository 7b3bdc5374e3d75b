package grundy.games.kit.input;

import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Numbers as a person types or pastes them. */
public final class TypedNumbers {
  private static final Pattern SPACING = Pattern.compile("(?U)[\\s()\\[\\]\\uFEFF]+");
  private static final Pattern COMMA = Pattern.compile(",");
  private static final Pattern THOUSANDS = Pattern.compile("\\d{1,3}(?:,\\d{3})++,?");

  private TypedNumbers() {}

  /** Takes a list as a program prints it, but leaves "1,000" for the reader to refuse. */
  public static List<String> split(String typed) {
    return SPACING
        .splitAsStream(typed)
        .flatMap(
            word -> THOUSANDS.matcher(word).matches() ? Stream.of(word) : COMMA.splitAsStream(word))
        .filter(word -> !word.isEmpty())
        .toList();
  }
}
