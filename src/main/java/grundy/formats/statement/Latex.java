package grundy.formats.statement;

import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Makes the text of an ordinary LaTeX statement readable. An unknown command leaves its argument.
 */
final class Latex {
  private static final String ARGUMENT = "\\{([^{}]*+)\\}";
  private static final Pattern VERBATIM =
      Pattern.compile(
          "(?s)\\\\begin\\{(?:verbatim|lstlisting)\\}(.*?)\\\\end\\{(?:verbatim|lstlisting)\\}");

  /** Text whose signs are themselves. An escaped sign matches too, so that it starts none. */
  private static final Pattern LITERAL =
      Pattern.compile("\\\\verb\\*?([^a-zA-Z\\s])(.*?)\\1|\\\\.");

  /** These stand for the two signs there, until comments and formulas have been found. */
  private static final char PERCENT = '\ue000';

  private static final char DOLLAR = '\ue001';
  private static final Pattern RAISED_OR_LOWERED =
      Pattern.compile("\\\\text(super|sub)script" + ARGUMENT);
  private static final Pattern UNSET =
      Pattern.compile(
          "(?s)\\\\iffalse\\b.*?\\\\(fi|else)\\b|\\\\begin\\{comment\\}.*?\\\\end\\{comment\\}");
  private static final Pattern TYPEWRITER = Pattern.compile("\\\\texttt" + ARGUMENT);
  private static final Pattern QUANTITY = Pattern.compile("\\\\(?:SI|qty)" + ARGUMENT + ARGUMENT);

  private final Formulas formulas;
  private final LatexSource.Macros macros = new LatexSource.Macros();
  private final LatexLists lists = new LatexLists();

  private Latex(Formulas formulas) {
    this.formulas = formulas;
  }

  static String toMarkdown(String latex, Formulas formulas) {
    return new Latex(formulas).convert(latex);
  }

  private String convert(String latex) {
    StringBuilder markdown = new StringBuilder();
    int from = 0;
    for (Matcher code = VERBATIM.matcher(latex); code.find(); from = code.end()) {
      markdown.append(prose(latex.substring(from, code.start())));
      markdown
          .append("\n\n~~~~\n")
          .append(code.group(1).replaceAll("^\\h*\\n|\\s+$", ""))
          .append("\n~~~~\n\n");
    }
    return markdown.append(prose(latex.substring(from))).toString().strip();
  }

  private String prose(String latex) {
    String text = formulas.takeOut(asSet(latex), /* markdown= */ false);
    text = LITERAL.matcher(text).replaceAll(Latex::withoutVerb);
    text = TYPEWRITER.matcher(text).replaceAll(code -> literal(code.group(1), "(?<!\\\\)[-`']"));
    text = RAISED_OR_LOWERED.matcher(text).replaceAll(this::asFormula);
    text = QUANTITY.matcher(text).replaceAll(Latex::withUnit);
    return lists
        .toMarkdown(text.replaceAll("(?m)^[ \\t]+", ""))
        // Escaped braces outlast the conversion, and Markdown takes the backslashes off.
        .replaceAll("\\\\(nextsample|remainingsamples)\\b", "{{$1}}")
        .replaceAll(Statement.SAMPLE_PLACE.pattern(), "\\\\{\\\\{$1\\\\}\\\\}")
        .replaceAll(
            "\\\\(problemname|label|[vh]space|[vh]?phantom|(text)?color)\\*?" + ARGUMENT, "")
        .replaceAll("\\\\multi(row|column)" + ARGUMENT + ARGUMENT, "")
        .replaceAll("\\\\sout" + LatexSource.ARGUMENT, "[struck out: $1]")
        .replaceAll("\\\\~\\{\\}|\\\\textasciitilde", "&#126;")
        .replaceAll("\\\\footnote" + LatexSource.ARGUMENT, " ($1)")
        .replaceAll("\\\\illustration" + ARGUMENT + ARGUMENT, "\n\n![](<$2>)\n\n")
        .replaceAll("\\\\includegraphics(?:\\[[^\\]]*+\\])?" + ARGUMENT, "\n\n![](<$1>)\n\n")
        .replaceAll("\\\\(?:sub)*section\\*?" + ARGUMENT, "\n\n## $1\n\n")
        .replaceAll("\\\\begin\\{(Input|Output|Interaction)\\}", "\n\n## $1\n\n")
        .replaceAll("\\\\(?:begin|end)" + ARGUMENT + "(?:\\[[^\\]]*+\\]|\\{[|lcr ]*+\\})?", "\n\n")
        .replace("``", "“")
        .replace("''", "”")
        .replace('`', '‘')
        .replace("---", "—")
        .replace("--", "–")
        .replace("\\\\", "  \n")
        .replaceAll("\\\\l?dots\\b", "…")
        .replace("\\textbackslash", "&#92;")
        .replace("\\textless", "\\<")
        .replace("\\textgreater", "\\>")
        .replaceAll("\\\\[,; ]|~", "\u00a0")
        .replaceAll("\\\\([a-zA-Z]+|!)|(?<!\\\\)[{}]", "")
        .replace("*", "\\*");
  }

  /** Without what is never set, and with the macros expanded. */
  private String asSet(String latex) {
    String text =
        LITERAL
            .matcher(latex.replaceAll("\\\\url" + ARGUMENT, "\\\\verb\"$1\""))
            .replaceAll(
                found ->
                    found.group(2) == null
                        ? "$0"
                        : Matcher.quoteReplacement(
                            found.group().replace('%', PERCENT).replace('$', DOLLAR)));
    return macros.expand(UNSET.matcher(text.replaceAll("(?m)(?<!\\\\)%.*\\R?", "")).replaceAll(""));
  }

  private static String withoutVerb(MatchResult found) {
    return found.group(2) == null
        ? "$0"
        : literal(found.group(2).replace(PERCENT, '%').replace(DOLLAR, '$'), "\\p{Punct}");
  }

  /** Markdown cannot raise text, and 10 to the ninth must not read 109. */
  private String asFormula(MatchResult script) {
    String sign = script.group(1).equals("super") ? "^" : "_";
    return Matcher.quoteReplacement(
        formulas.takeOut(
            "\\({}" + sign + "{\\text{" + script.group(2) + "}}\\)", /* markdown= */ false));
  }

  private static String withUnit(MatchResult quantity) {
    String unit = quantity.group(2).replace("\\percent", "%").replaceAll("\\\\per\\b", "/");
    return Matcher.quoteReplacement(quantity.group(1) + "~" + unit.replace("\\", ""));
  }

  /** A replacement with these signs as entities, which nothing before Markdown changes. */
  private static String literal(String text, String signs) {
    return Matcher.quoteReplacement(
        Pattern.compile(signs)
            .matcher(text)
            .replaceAll(sign -> "&#" + (int) sign.group().charAt(0) + ";"));
  }
}
