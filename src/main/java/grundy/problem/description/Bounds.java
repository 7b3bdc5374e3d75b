package grundy.problem.description;

import grundy.problem.description.Rule.Require;
import grundy.problem.description.Rule.Series;
import grundy.problem.description.Rule.Sum;
import grundy.problem.description.Rule.Value;
import java.util.List;
import java.util.stream.Stream;

/** A description's limits as a statement lists them, such as "1 ≤ n ≤ 2·10^5". */
final class Bounds {
  private Bounds() {}

  static List<String> of(Grammar grammar) {
    return grammar.root().all().flatMap(Bounds::of).distinct().toList();
  }

  private static Stream<String> of(Rule rule) {
    if (rule instanceof Series word && word.kind() == Series.Kind.WORD) {
      return of(word.length(), "|" + word.length().name() + "|", "text(");
    } else if (rule instanceof Value value && value.spelling() instanceof Spelling.Digits) {
      return of(value, value.name(), "=");
    }
    return rule instanceof Require ? Stream.of(condition(rule.source())) : Stream.empty();
  }

  /** Bounds are given as they were written, which is after {@code opening} in the rule's text. */
  private static Stream<String> of(Value value, String name, String opening) {
    String text = value.source().text();
    int dots = text.indexOf("..");
    Stream<String> range = Stream.empty();
    if (!value.isFixed()
        && text.startsWith(value.name())
        && text.substring(0, Math.max(0, dots)).contains(opening)) {
      String low = text.substring(text.indexOf(opening) + opening.length(), dots);
      range = Stream.of(symbols(low + " ≤ " + name + " ≤ " + upperBound(text.substring(dots + 2))));
    }
    Stream<Source> rules =
        Stream.concat(
            value.conditions().stream()
                .map(Require::source)
                .filter(source -> source.text().matches("require\\s.*")),
            value.sums().stream().filter(sum -> sum.last() == value.slot()).map(Sum::source));
    return Stream.concat(range, rules.map(Bounds::condition));
  }

  /** All up to a comma outside brackets, after which a word has its letters. */
  private static String upperBound(String text) {
    int depth = 0;
    for (int at = 0; at < text.length(); at++) {
      char c = text.charAt(at);
      depth += c == '(' ? 1 : c == ')' ? -1 : 0;
      if (c == ',' && depth == 0) {
        return text.substring(0, at);
      }
    }
    return text;
  }

  private static String condition(Source source) {
    return symbols(
        source
            .text()
            .replaceFirst("\\s*#.*", "")
            .replaceFirst("^require\\s+", "")
            .replaceFirst("^sum ", "the sum of "));
  }

  private static String symbols(String text) {
    return text.replace("<=", "≤")
        .replace(">=", "≥")
        .replace("!=", "≠")
        .replace("==", "=")
        .replace('*', '·');
  }
}
