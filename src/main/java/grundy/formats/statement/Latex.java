package grundy.formats.statement;

import static java.util.Objects.requireNonNullElse;
import static java.util.stream.Collectors.joining;

import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Makes the LaTeX of an ordinary statement readable. An unknown command leaves its argument. */
final class Latex {
  private static final Map<String, String> SYMBOLS =
      pairs(
          "le ≤ leq ≤ ge ≥ geq ≥ ne ≠ neq ≠ lt < gt > cdot · times × ldots … dots … cdots … pm ± in ∈"
              + " to → rightarrow → leftarrow ← infty ∞ sum Σ prod Π oplus ⊕ approx ≈ equiv ≡ mid |"
              + " lfloor ⌊ rfloor ⌋ lceil ⌈ rceil ⌉ sqrt √ pi π alpha α beta β epsilon ε varepsilon ε ell ℓ"
              + " circ ° bmod mod mod mod pmod mod max max min min log log gcd gcd sin sin cos cos");
  private static final Map<String, String> RAISED =
      pairs("0 ⁰ 1 ¹ 2 ² 3 ³ 4 ⁴ 5 ⁵ 6 ⁶ 7 ⁷ 8 ⁸ 9 ⁹ - ⁻");
  private static final String ARGUMENT = "\\{([^{}]*+)\\}";
  private static final Pattern FORMULA =
      Pattern.compile("`+[^`]*+`+|(?<!\\\\)\\$\\$?([^$]{1,2000}+)\\$\\$?");

  private Latex() {}

  static String toMarkdown(String latex) {
    String text =
        latex
            .replaceAll("(?m)(?<!\\\\)%.*\\R?|^[ \\t]+", "")
            .replaceAll("\\\\(problemname|label|vspace|hspace)\\*?" + ARGUMENT, "")
            .replaceAll("\\\\illustration" + ARGUMENT + ARGUMENT, "\n\n![](<$2>)\n\n")
            .replaceAll("\\\\includegraphics(?:\\[[^\\]]*+\\])?" + ARGUMENT, "\n\n![](<$1>)\n\n")
            .replaceAll("\\\\(?:sub)*section\\*?" + ARGUMENT, "\n\n## $1\n\n")
            .replaceAll("\\\\begin\\{(Input|Output|Interaction)\\}", "\n\n## $1\n\n")
            .replaceAll(
                "\\\\(?:begin|end)" + ARGUMENT + "(?:\\[[^\\]]*+\\]|\\{[|lcr ]*+\\})?", "\n\n")
            .replaceAll("\\\\item\\b\\s*", "\n- ")
            .replaceAll("\\\\[\\[\\]()]", "\\$")
            .replace("``", "“")
            .replace("''", "”")
            .replace('`', '‘')
            .replace("---", "—")
            .replace("--", "–")
            .replace("\\\\", "  \n");
    return plain(inMarkdown(text)).replace("*", "\\*").strip();
  }

  /** Spells out the formulas between dollar signs, and leaves code as it is. */
  static String inMarkdown(String markdown) {
    return FORMULA
        .matcher(markdown)
        .replaceAll(
            found ->
                Matcher.quoteReplacement(
                    found.group(1) == null ? found.group() : formula(found.group(1))));
  }

  private static String formula(String latex) {
    String text =
        Pattern.compile("\\^(?:\\{(-?\\d+)\\}|(\\d))")
            .matcher(latex)
            .replaceAll(
                power ->
                    requireNonNullElse(power.group(1), power.group(2))
                        .chars()
                        .mapToObj(Character::toString)
                        .map(RAISED::get)
                        .collect(joining()));
    return plain(
            text.replaceAll("\\\\d?frac" + ARGUMENT + ARGUMENT, "($1)/($2)")
                .replaceAll("([_^])\\{([^{}]{2,}+)\\}", "$1($2)")
                .replace('*', '∗'))
        .replace("<", "\\<");
  }

  private static String plain(String latex) {
    return Pattern.compile("\\\\([a-zA-Z]+|[,;! ])|(?<!\\\\)[{}]|~")
        .matcher(latex)
        .replaceAll(
            found -> {
              String name = requireNonNullElse(found.group(1), found.group());
              return SYMBOLS.getOrDefault(name, ",; ~".contains(name) ? "\u00a0" : "");
            });
  }

  private static Map<String, String> pairs(String words) {
    Map<String, String> pairs = new HashMap<>();
    String[] each = words.split(" ", -1);
    for (int at = 0; at < each.length; at += 2) {
      pairs.put(each[at], each[at + 1]);
    }
    return pairs;
  }
}
