package grundy.formats.statement;

import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What TeX does before it sets any text: it reads other files, and expands the author's macros. */
final class LatexSource {
  /** Its group is what stands between the braces, which may nest twice more. */
  static final String ARGUMENT = "\\{((?:[^{}]++|\\{(?:[^{}]++|\\{[^{}]*+\\})*+\\})*+)\\}";

  private static final int MAX_DEPTH = 4;
  private static final int MAX_ADDED_CHARACTERS = 1 << 20;

  /** Comments and escaped signs match too, so that nothing in them does. */
  private static final Pattern INPUT =
      Pattern.compile("\\\\(?:input|include)\\{([\\w./ -]+?)(?:\\.tex)?\\}|\\\\.|%.*");

  private static final Pattern DEFINITION =
      Pattern.compile(
          "\\\\(?:(?:re)?newcommand\\*?\\s*\\{?|def\\s*)\\\\([a-zA-Z]++)\\}?(?:\\[(\\d)\\]|(?:#(\\d))*)\\s*"
              + ARGUMENT);
  private static final Pattern COMMAND = Pattern.compile("\\\\([a-zA-Z]++|.)");
  private static final Pattern NEXT_ARGUMENT = Pattern.compile("\\s*" + ARGUMENT);

  private record Macro(int parameters, String body) {}

  private LatexSource() {}

  /** {@code files} gives the text of a name that ends in .tex, if there is such a file. */
  static String withInputs(String latex, Function<String, Optional<String>> files) {
    String text = latex;
    for (int depth = 0; depth < MAX_DEPTH; depth++) {
      int[] added = {0};
      text =
          INPUT
              .matcher(text)
              .replaceAll(
                  found ->
                      Optional.ofNullable(found.group(1))
                          .filter(name -> added[0] < MAX_ADDED_CHARACTERS)
                          .flatMap(name -> files.apply(name + ".tex"))
                          .map(
                              inner -> {
                                added[0] += inner.length();
                                return Matcher.quoteReplacement(inner.strip() + "\n");
                              })
                          .orElse("$0"));
    }
    return text;
  }

  /** One instance follows a statement, since a macro outlasts the verbatim text after it. */
  static final class Macros {
    private final Map<String, Macro> defined = new HashMap<>();

    /** Takes the definitions out, and puts each macro's body in its place. */
    String expand(String latex) {
      String text =
          DEFINITION
              .matcher(latex)
              .replaceAll(
                  found -> {
                    String count = found.group(2) == null ? found.group(3) : found.group(2);
                    defined.put(
                        found.group(1),
                        new Macro(count == null ? 0 : Integer.parseInt(count), found.group(4)));
                    return "";
                  });
      for (int depth = 0; depth < MAX_DEPTH && !defined.isEmpty(); depth++) {
        text = expandOnce(text);
      }
      return text;
    }

    private String expandOnce(String text) {
      StringBuilder expanded = new StringBuilder();
      Matcher argument = NEXT_ARGUMENT.matcher(text);
      int at = 0;
      for (Matcher use = COMMAND.matcher(text);
          use.find(at) && expanded.length() < at + MAX_ADDED_CHARACTERS; ) {
        Macro macro = defined.get(use.group(1));
        expanded.append(text, at, macro == null ? use.end() : use.start());
        at = use.end();
        if (macro != null) {
          String body = macro.body();
          for (int number = 1;
              number <= macro.parameters() && argument.region(at, text.length()).lookingAt();
              number++) {
            body = body.replace("#" + number, argument.group(1));
            at = argument.end();
          }
          expanded.append('{').append(body).append('}');
        }
      }
      return expanded.append(text, at, text.length()).toString();
    }
  }
}
