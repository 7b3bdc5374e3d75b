package grundy.formats.statement;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * Takes the formulas out of a statement, so that neither Markdown nor the conversion of LaTeX can
 * touch them. A word stands in for each until the page is made.
 */
public final class Formulas {
  /** Its group is the formula's number. */
  public static final Pattern STAND_IN = Pattern.compile("GRUNDYFORMULA(\\d{1,6})X");

  private static final String TEX = "((?:(?!\\n\\h*\\n)(?s:.)){1,4000}?)";
  private static final Pattern CODE =
      Pattern.compile(
          "(?<![^\\n])\\h*(```|~~~)(?s:.*?)(?:\\n\\h*\\1|\\z)|(`++)(?:(?!\\n\\n)(?s:.)){1,2000}?\\2");
  private static final Pattern START =
      Pattern.compile("\\\\[\\\\$]|[`$]|(?m:^\\h*(?:```|~~~))|\\\\[(\\[]|\\\\begin\\{");

  /** Codeforces has three dollar signs where others have one. */
  private static final Pattern DOLLARS =
      Pattern.compile("(\\${6}|\\${1,3})(?!\\$)" + TEX + "(?<!(?<!\\\\)\\\\)\\1");

  private static final Pattern BRACKETS =
      Pattern.compile("\\\\(?:(\\()" + TEX + "\\\\\\)|\\[" + TEX + "\\\\\\])");
  private static final Pattern ENVIRONMENT =
      Pattern.compile(
          "\\\\begin\\{((?:equation|align|alignat|gather|eqnarray|multline|displaymath)\\*?)\\}(?s:.{1,4000}?)\\\\end\\{\\1\\}");

  /** What lies between a price and the next dollar sign: words, or the way into a formula. */
  private static final Pattern AFTER_PRICE =
      Pattern.compile(
          "(?s) ?\\d[\\d.,]*+[kKM]?(?:[^\\\\^_{]*\\s\\p{L}{2,}+\\b[^\\\\]*|[^\\\\^_{=]*[(\\[“])");

  /**
   * One formula.
   *
   * @param tex without its delimiters
   * @param source as it was written
   */
  public record Formula(String tex, boolean display, String source) {}

  private final List<Formula> found = new ArrayList<>();

  public List<Formula> all() {
    return found;
  }

  /** In Markdown, code holds no formula, and \[ is more often a bracket. */
  String takeOut(String text, boolean markdown) {
    StringBuilder rest = new StringBuilder();
    int at = 0;
    for (Matcher start = START.matcher(text); start.find(at); ) {
      rest.append(text, at, start.start());
      Matcher code = matcherAt(CODE, text, start.start());
      Optional<Formula> formula = formulaAt(text, start.start(), markdown);
      at =
          formula.isPresent()
              ? start.start() + formula.get().source().length()
              : markdown && code.lookingAt() ? code.end() : start.end();
      rest.append(
          formula.isPresent()
              ? "GRUNDYFORMULA" + found.size() + "X"
              : text.substring(start.start(), at));
      formula.ifPresent(found::add);
    }
    return rest.append(text, at, text.length()).toString();
  }

  private static Optional<Formula> formulaAt(String text, int at, boolean markdown) {
    Matcher dollars = matcherAt(DOLLARS, text, at);
    Matcher brackets = matcherAt(BRACKETS, text, at);
    Matcher environment = matcherAt(ENVIRONMENT, text, at);
    if (dollars.lookingAt()) {
      int signs = dollars.group(1).length();
      return signs == 1 && isNoFormula(text, dollars)
          ? Optional.empty()
          : Optional.of(new Formula(dollars.group(2), signs % 2 == 0, dollars.group()));
    } else if (brackets.lookingAt()) {
      boolean inline = brackets.group(1) != null;
      String tex = brackets.group(inline ? 2 : 3);
      return Optional.of(new Formula(tex, !inline, brackets.group()))
          .filter(each -> !markdown || inline || tex.matches("(?s).*[\\\\^_=].*"));
    }
    return environment.lookingAt()
        ? Optional.of(
            new Formula(
                environment
                    .group()
                    .replaceAll("\\\\(begin|end)\\{displaymath\\}|\\\\label\\{[^}]*\\}", ""),
                true,
                environment.group()))
        : Optional.empty();
  }

  /** As in "$5 for $n$ cards", "$5-$9" and "5$ or 6$". */
  private static boolean isNoFormula(String text, Matcher pair) {
    String between = pair.group(2);
    char before = pair.start() == 0 ? ' ' : text.charAt(pair.start() - 1);
    char after = pair.end() == text.length() ? ' ' : text.charAt(pair.end());
    boolean opensAnother = (after < 0x80 && Character.isLetterOrDigit(after)) || after == '\\';
    return AFTER_PRICE.matcher(between).matches()
        || (Character.isDigit(after) && Character.isDigit(between.charAt(0)))
        || (Character.isDigit(before)
            && !Character.isLetterOrDigit(between.charAt(0))
            && between.matches("(?s)[\\s.,;)].*"))
        || (Character.isWhitespace(between.charAt(between.length() - 1)) && opensAnother);
  }

  private static Matcher matcherAt(Pattern pattern, String text, int at) {
    return pattern.matcher(text).region(at, text.length()).useTransparentBounds(true);
  }
}
