package grundy.problem.guess;

import grundy.problem.guess.Numbers.Span;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.LongSummaryStatistics;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** The numeric bounds in a statement, whether it is written in Markdown, LaTeX or plain text. */
final class StatedBounds {
  /** What a bound is on: a single number, each of many numbers, or a word's length. */
  enum Subject {
    ONE,
    EACH,
    LENGTH
  }

  private record Stated(String name, Subject subject, long low, long high) {}

  private static final int MOST_CHARACTERS = 100_000;
  private static final String NUMBER =
      "-?\\d{1,19}(?:\\.\\d{1,3})?(?:\\*10)?(?:[\\^e]\\d{1,2})?(?:[-+]\\d(?!\\d))?";
  private static final String NAME =
      "\\|?[a-z]{1,12}(?:_[a-z0-9]{1,3}(?:,[j-k])?|\\[\\w\\]|\\d)?\\|?";
  private static final Pattern CHAIN =
      Pattern.compile("(%1$s)(<=?)(%2$s(?:(?:,|<=?)%2$s){0,9})(<=?)(%1$s)".formatted(NUMBER, NAME));
  private static final Pattern SUM =
      Pattern.compile(
          "sum of (?:all |the )?(?:values of )?[a-z]\\b[^.\\d]{0,80}(%s)".formatted(NUMBER));

  private final String text;
  private final List<Stated> unused = new ArrayList<>();

  StatedBounds(String statement) {
    text = plain(statement.substring(0, Math.min(statement.length(), MOST_CHARACTERS)));
    for (Matcher chain = CHAIN.matcher(text); chain.find(); ) {
      long low = value(chain.group(1)) + (chain.group(2).equals("<") ? 1 : 0);
      long high = value(chain.group(5)) - (chain.group(4).equals("<") ? 1 : 0);
      for (String name : chain.group(3).replaceAll("(_\\w),[j-k]", "$1").split(",|<=?", -1)) {
        Subject subject =
            name.startsWith("|")
                ? Subject.LENGTH
                : name.matches(".+[_\\[].*") ? Subject.EACH : Subject.ONE;
        unused.add(new Stated(name.replaceAll("\\||[_\\[].*", ""), subject, low, high));
      }
    }
  }

  boolean mentions(String words) {
    return Pattern.compile(words).matcher(text).find();
  }

  /** The bound on a total over all tests. */
  Optional<Long> sum() {
    Matcher sum = SUM.matcher(text);
    return sum.find() ? Optional.of(value(sum.group(1))) : Optional.empty();
  }

  /** Uses up the bound on this name, if it holds the values. */
  Optional<Span> takeNamed(String name, LongSummaryStatistics values) {
    return take(unused.stream().filter(bound -> bound.name().equals(name)).toList(), values);
  }

  /**
   * Uses up the first bound of its sort that holds the values. A statement's names are not ours,
   * but it tends to give its bounds in the order of the input.
   */
  Optional<Span> takeNext(Subject subject, LongSummaryStatistics values) {
    return take(unused.stream().filter(bound -> bound.subject() == subject).toList(), values);
  }

  private Optional<Span> take(List<Stated> bounds, LongSummaryStatistics values) {
    for (Stated bound : bounds) {
      if (bound.low() <= values.getMin() && values.getMax() <= bound.high()) {
        unused.remove(bound);
        return Optional.of(new Span(bound.low(), bound.high()));
      }
    }
    return Optional.empty();
  }

  /** Brings each way of writing a bound to one, such as {@code 1<=n,m<=2*10^5}. */
  private static String plain(String statement) {
    StringBuilder text = new StringBuilder();
    for (char c : statement.toLowerCase(Locale.ROOT).toCharArray()) {
      int raised = "⁰¹²³⁴⁵⁶⁷⁸⁹".indexOf(c);
      text.append(raised < 0 ? String.valueOf(c) : "^" + raised);
    }
    return text.toString()
        .replaceAll("(\\^\\d)\\^", "$1")
        .replace("<sup>", "^")
        .replace("<sub>", "_")
        .replaceAll("\\\\le(qq?|qslant)?(?![a-z])|≤|≦|⩽|&le;|&lt;=", "<=")
        .replaceAll("\\\\lt(?![a-z])|&lt;", "<")
        .replaceAll("\\\\cdot|\\\\times|[·⋅×]", "*")
        .replace('−', '-')
        .replaceAll("\\{,}|\\\\[,;! ()]|[${}`]|</?(su[bp]|var|i|em)>", "")
        .replaceAll("[\\h~]+", " ")
        .replaceAll("(?<=\\d)[, ](?=\\d{3}(?!\\d))", "")
        .replaceAll("(?<!\\d)\\*+([a-z_]{1,5})\\*+", "$1")
        .replaceAll(" ?(<=?|[*,^]) ?", "$1")
        .replaceAll("(?<=\\d) ([-+]) (?=\\d(?![\\d<]))", "$1");
  }

  /** A number too large to generate is cut down to one that is not. */
  private static long value(String number) {
    Matcher parts =
        Pattern.compile("(-?)([\\d.]+)(?:(\\*10\\^|e|\\^)(\\d+))?(?:\\*10)?([-+]\\d)?")
            .matcher(number);
    if (!parts.lookingAt()) {
      return 0;
    }
    BigDecimal value = new BigDecimal(parts.group(2));
    if (parts.group(3) != null) {
      int exponent = Integer.parseInt(parts.group(4));
      value = parts.group(3).equals("^") ? value.pow(exponent) : value.scaleByPowerOfTen(exponent);
    }
    long size = value.min(BigDecimal.TEN.pow(18)).longValue();
    return (parts.group(1).isEmpty() ? size : -size)
        + (parts.group(5) == null ? 0 : Long.parseLong(parts.group(5)));
  }
}
