package grundy.io;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.function.Predicate;

/** Numbers and long text as a person reads them, the same in every locale. */
public final class Words {
  private Words() {}

  /** "1 game", "1,000 games". */
  public static String count(long count, String noun) {
    return number(count) + " " + noun + (count == 1 ? "" : "s");
  }

  /** "1,000,000". */
  public static String number(long value) {
    StringBuilder digits = new StringBuilder(Long.toString(value));
    for (int at = digits.length() - 3; at > (value < 0 ? 1 : 0); at -= 3) {
      digits.insert(at, ',');
    }
    return digits.toString();
  }

  /** "40 ms", "1.25 s", "4 s". */
  public static String duration(long millis) {
    return millis < 1000 ? millis + " ms" : seconds(millis / 10 * 10) + " s";
  }

  /** "0.5", "4": the form that a flag takes. */
  public static String seconds(long millis) {
    return BigDecimal.valueOf(millis, 3).stripTrailingZeros().toPlainString();
  }

  /** "41 MiB". */
  public static String mebibytes(long kib) {
    return number((kib + 512) / 1024) + " MiB";
  }

  /** The start of the text, ending in an ellipsis if more than {@code most} characters long. */
  public static String abridge(String text, int most) {
    if (text.length() <= most) {
      return text;
    }
    int end = Character.isHighSurrogate(text.charAt(most - 1)) ? most - 1 : most;
    return text.substring(0, end) + "…";
  }

  /** The clause with a full stop, unless it has one. */
  public static String sentenceEnd(String clause) {
    return clause.endsWith(".") ? clause : clause + ".";
  }

  /** The name if it is free, and otherwise the first free one of name-2, name-3 and so on. */
  public static String freeName(String name, Predicate<String> isTaken) {
    String free = name;
    for (int number = 2; isTaken.test(free); number++) {
      free = name + "-" + number;
    }
    return free;
  }

  /** An enum constant as a flag spells it. */
  public static String lowerCase(Enum<?> constant) {
    return constant.name().toLowerCase(Locale.ROOT);
  }
}
