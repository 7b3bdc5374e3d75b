package grundy.formats.statement;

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

  private Latex() {}

  static String toMarkdown(String latex, Formulas formulas) {
    StringBuilder markdown = new StringBuilder();
    int from = 0;
    for (Matcher code = VERBATIM.matcher(latex); code.find(); from = code.end()) {
      markdown.append(prose(latex.substring(from, code.start()), formulas));
      markdown
          .append("\n\n~~~~\n")
          .append(code.group(1).replaceAll("^\\h*\\n|\\s+$", ""))
          .append("\n~~~~\n\n");
    }
    return markdown.append(prose(latex.substring(from), formulas)).toString().strip();
  }

  private static String prose(String latex, Formulas formulas) {
    return formulas
        .takeOut(latex.replaceAll("(?m)(?<!\\\\)%.*\\R?", ""), /* markdown= */ false)
        .replaceAll("(?m)^[ \\t]+", "")
        // Escaped braces outlast the conversion, and Markdown takes the backslashes off.
        .replaceAll("\\\\(nextsample|remainingsamples)\\b", "{{$1}}")
        .replaceAll(Statement.SAMPLE_PLACE.pattern(), "\\\\{\\\\{$1\\\\}\\\\}")
        .replaceAll("\\\\(problemname|label|vspace|hspace)\\*?" + ARGUMENT, "")
        .replaceAll("\\\\illustration" + ARGUMENT + ARGUMENT, "\n\n![](<$2>)\n\n")
        .replaceAll("\\\\includegraphics(?:\\[[^\\]]*+\\])?" + ARGUMENT, "\n\n![](<$1>)\n\n")
        .replaceAll("\\\\(?:sub)*section\\*?" + ARGUMENT, "\n\n## $1\n\n")
        .replaceAll("\\\\begin\\{(Input|Output|Interaction)\\}", "\n\n## $1\n\n")
        .replaceAll("\\\\(?:begin|end)" + ARGUMENT + "(?:\\[[^\\]]*+\\]|\\{[|lcr ]*+\\})?", "\n\n")
        .replaceAll("\\\\item\\b\\s*", "\n- ")
        .replace("``", "“")
        .replace("''", "”")
        .replace('`', '‘')
        .replace("---", "—")
        .replace("--", "–")
        .replace("\\\\", "  \n")
        .replaceAll("\\\\l?dots\\b", "…")
        .replace("\\textless", "\\<")
        .replace("\\textgreater", "\\>")
        .replaceAll("\\\\[,; ]|~", "\u00a0")
        .replaceAll("\\\\([a-zA-Z]+|!)|(?<!\\\\)[{}]", "")
        .replace("*", "\\*");
  }
}
