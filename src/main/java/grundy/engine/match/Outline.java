package grundy.engine.match;

import grundy.engine.compile.SourceFile;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.apache.commons.io.FilenameUtils;

/**
 * The names that a source declares and uses. It is read from tokens, not parsed, so a file that
 * does not compile has one too.
 *
 * @param types those at the top level, or the file's own name if there is none
 * @param words its identifiers, but for the names that cannot mean a class in another file
 */
record Outline(
    SourceFile file,
    String packageName,
    Set<String> types,
    Set<String> methods,
    Set<String> words,
    boolean readsInput) {

  private static final String WORD = "\\p{javaJavaIdentifierStart}\\p{javaJavaIdentifierPart}*+";
  static final Pattern IDENTIFIER = Pattern.compile(WORD);
  private static final Pattern TOKEN =
      Pattern.compile(
          "(?<text>//[^\\n]*+|/\\*.*?(?:\\*/|\\z)|\"\"\"(?:[^\"\\\\]++|\\\\.|\"(?!\"\"))*+\"{0,3}"
              + "|\"(?:[^\"\\\\\\n]++|\\\\.)*+\"?|'(?:\\\\.|[^\\n])')|"
              + WORD
              + "|\\S",
          Pattern.DOTALL);
  private static final Set<String> KINDS = Set.of("class", "interface", "enum", "record");
  private static final Set<String> BEFORE_CALL =
      Set.of("return", "new", "else", "yield", "throw", "assert", "do");

  static Outline of(SourceFile file) {
    List<String> tokens = new ArrayList<>(List.of("", ""));
    for (Matcher token = TOKEN.matcher(file.text()); token.find(); ) {
      if (token.group("text") == null) {
        tokens.add(token.group());
      }
    }
    tokens.add("");
    Set<String> types = new LinkedHashSet<>();
    Set<String> nested = new HashSet<>();
    Set<String> methods = new HashSet<>();
    Set<String> words = new HashSet<>();
    int depth = 0;
    for (int at = 2; at < tokens.size() - 1; at++) {
      String token = tokens.get(at);
      String before = tokens.get(at - 1);
      if (!isWord(token)) {
        depth += token.equals("{") ? 1 : token.equals("}") ? -1 : 0;
      } else if (KINDS.contains(before) && !tokens.get(at - 2).equals(".")) {
        (depth <= 0 ? types : nested).add(token);
      } else if (tokens.get(at + 1).equals("(")
          && (before.equals("]") || (isWord(before) && !BEFORE_CALL.contains(before)))) {
        methods.add(token);
      } else {
        words.add(token);
      }
    }
    boolean readsInput =
        Collections.indexOfSubList(tokens, List.of("System", ".", "in")) >= 0
            || !Collections.disjoint(words, Set.of("FileDescriptor", "console", "readln"));
    if (words.contains("forName") || words.contains("loadClass")) {
      IDENTIFIER.matcher(file.text()).results().forEach(word -> words.add(word.group()));
    }
    words.removeAll(types.size() == 1 ? nested : Set.of());
    for (String imported : named("import", tokens)) {
      words.remove(imported.startsWith("java.") ? FilenameUtils.getExtension(imported) : "");
    }
    return new Outline(
        file,
        named("package", tokens).stream().findFirst().orElse(""),
        types.isEmpty() ? Set.of(stemOf(file.name())) : types,
        methods,
        words,
        readsInput);
  }

  private static boolean isWord(String token) {
    return !token.isEmpty() && Character.isJavaIdentifierStart(token.codePointAt(0));
  }

  /** The dotted name after each use of a keyword. */
  private static List<String> named(String keyword, List<String> tokens) {
    List<String> names = new ArrayList<>();
    for (int at = 0; at < tokens.size() - 1; at++) {
      if (tokens.get(at).equals(keyword)) {
        StringBuilder name = new StringBuilder(tokens.get(++at));
        for (; at + 2 < tokens.size() && tokens.get(at + 1).equals("."); at += 2) {
          name.append('.').append(tokens.get(at + 2));
        }
        names.add(name.toString());
      }
    }
    return names;
  }

  private static String stemOf(String name) {
    return name.substring(name.lastIndexOf('/') + 1).replaceFirst("(?i)(\\.java)?(\\.txt)?$", "");
  }

  String name() {
    return file.name();
  }

  String stem() {
    return stemOf(name());
  }

  /** The outermost first. */
  List<String> folders() {
    List<String> parts = List.of(name().split("/", -1));
    return parts.subList(0, parts.size() - 1);
  }

  boolean hasMain() {
    return methods.contains("main");
  }

  /** Whether a name in this file could mean a class of the other's package. */
  boolean sees(Outline other) {
    return other.packageName.equals(packageName)
        || words.containsAll(List.of(other.packageName.split("\\.", -1)));
  }

  /** Whether the two cannot be compiled together. */
  boolean clashesWith(Outline other) {
    return other.packageName.equals(packageName) && !Collections.disjoint(types, other.types);
  }
}
