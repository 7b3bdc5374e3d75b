package grundy.formats.files;

import java.util.regex.Pattern;

/**
 * A pattern of submissions.yaml. A star stays within a name, braces list choices, and a folder
 * stands for all that is in it.
 */
public record Glob(String text, Pattern pattern) {
  public static final Glob ALL = of("*");

  /**
   * Reads a pattern.
   *
   * @throws IllegalArgumentException if its braces do not pair up
   */
  public static Glob of(String text) {
    StringBuilder regex = new StringBuilder();
    int depth = 0;
    for (char next : text.replaceFirst("/$", "").toCharArray()) {
      depth += next == '{' ? 1 : next == '}' ? -1 : 0;
      regex.append(
          switch (next) {
            case '*' -> "[^/]*";
            case '{' -> "(?:";
            case '}' -> ")";
            case ',' -> depth > 0 ? "|" : ",";
            default -> Pattern.quote(String.valueOf(next));
          });
    }
    return new Glob(text, Pattern.compile(regex + "(?:/.*)?"));
  }

  public boolean matches(String name) {
    return pattern.matcher(name).matches();
  }

  /** " in secret/large", or nothing if it is every case. */
  public String place() {
    return text.equals(ALL.text) ? "" : " in " + text;
  }
}
