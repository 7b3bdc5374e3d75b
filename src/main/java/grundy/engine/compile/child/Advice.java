package grundy.engine.compile.child;

import grundy.engine.compile.SourceMessage;
import grundy.engine.compile.javac.CompileError;
import grundy.engine.compile.javac.JavacRun;
import grundy.engine.compile.javac.Unit;
import grundy.io.Words;
import java.util.List;
import java.util.Locale;
import java.util.Set;
import java.util.stream.Collectors;

/** The cure for a compiler's first error, as a sentence; empty when there is none to give. */
final class Advice {
  private static final String KEEP_ONE = "keep one solution in the file.";

  private Advice() {}

  /** One line: the place, the compiler's words, and the cure. */
  static String headline(SourceMessage error, String cure) {
    return (error.file() + ":" + error.line() + ": " + Words.sentenceEnd(words(error)) + " " + cure)
        .strip();
  }

  /** The compiler's words as one clause. */
  static String words(SourceMessage error) {
    List<String> lines =
        error
            .message()
            .lines()
            .map(line -> line.strip().replace(":   ", ": "))
            .filter(line -> !line.isEmpty() && !line.startsWith("location:"))
            .toList();
    String details = lines.stream().skip(1).collect(Collectors.joining("; "));
    if (details.startsWith("(") && details.endsWith(")")) {
      details = details.substring(1, details.length() - 1);
    }
    return (lines.isEmpty() ? "" : lines.get(0))
        + (details.isEmpty() ? "" : " (" + Words.abridge(details, 200) + ")");
  }

  static String onSyntax(JavacRun attempt) {
    CompileError first = attempt.errors().get(0);
    String text = first.draft().text();
    int at = first.position();
    if (at < 0 || at >= text.length()) {
      return "";
    }
    String rest = text.substring(at).lines().findFirst().orElse("");
    String line = first.line();
    if (first.code().equals("compiler.err.illegal.char")) {
      return onCharacter(text.charAt(at));
    } else if (first.code().startsWith("compiler.err.unclosed.")) {
      // A string that opens with a straight quote and closes with a curly one never ends.
      return rest.chars().anyMatch(Advice::isCurlyQuote) ? onCharacter('”') : "";
    } else if (first.code().equals("compiler.err.illegal.unicode.esc")) {
      return "Java reads a backslash and a u as an escape, even in a comment or a Windows path."
          + " Double that backslash.";
    } else if (line.contains("&lt;") || line.contains("&gt;") || line.contains("&quot;")) {
      return "That line has an HTML escape, as text pasted from a web page often has. Write <, >,"
          + " & and \" as themselves.";
    } else if (rest.startsWith("import ") && !attempt.unitOf(first).topLevelClasses().isEmpty()) {
      return "Imports go above the first class. If a second solution starts here, " + KEEP_ONE;
    }
    return "";
  }

  private static String onCharacter(char letter) {
    String pasted = ", as text pasted from a web page or a document often has. ";
    if (letter == '\u00A0' || letter == '\u202F' || letter == '\u2007') {
      return "That is a non-breaking space" + pasted + "Replace each with an ordinary space.";
    } else if (isCurlyQuote(letter)) {
      return "That line has a curly quote" + pasted + "Replace each with a straight \" or '.";
    } else if (Character.getType(letter) == Character.DASH_PUNCTUATION || letter == '−') {
      return "That is a typographic dash" + pasted + "Replace each with a plain -.";
    } else if (Character.isSpaceChar(letter) || Character.getType(letter) == Character.FORMAT) {
      return "That is an invisible character ("
          + nameOf(letter)
          + ")"
          + pasted
          + "Delete each one.";
    } else if (letter >= '！' && letter <= '～') {
      return "That is a full-width character. Replace it with a plain "
          + (char) (letter - '！' + '!')
          + " sign.";
    }
    return letter == '`'
        ? "If that is a Markdown fence, delete the ``` lines around the code."
        : "";
  }

  private static String nameOf(char letter) {
    return String.valueOf(Character.getName(letter)).toLowerCase(Locale.ROOT);
  }

  private static boolean isCurlyQuote(int letter) {
    return "‘’‚“”„«»".indexOf(letter) >= 0;
  }

  static String onNames(JavacRun attempt, Imports imports) {
    CompileError first = attempt.errors().get(0);
    Unit unit = attempt.unitOf(first);
    List<Unresolved> names = Unresolved.in(attempt);
    if (!MainMethod.INSTANCE_MAINS && first.isUnresolvedName() && isCompactProgram(unit)) {
      return NewerJava.needs("A program without a class", 25)
          + ". Put the code in a class with "
          + MainMethod.CLASSIC
          + ", and write out its imports.";
    }
    if (!Imports.absent(unit, List.of(first)).isEmpty()) {
      return "The code uses that import, but only the JDK's classes and your own files are there."
          + " Give its source file too, or do without it.";
    }
    if (!first.isUnresolvedName()) {
      if (!first.code().equals("compiler.err.duplicate.class")) {
        return "";
      }
      return attempt.units().size() == 1
          ? "Rename one of the two classes, or " + KEEP_ONE
          : "Give the files of one solution only.";
    }
    String lines = onImports(names, unit);
    if (!lines.isEmpty()) {
      return lines;
    }
    if (!imports.droppedWildcards().isEmpty()) {
      return "If it comes from "
          + imports.droppedWildcards().get(0)
          + ", that library is not there: only the JDK's classes and your own files are.";
    }
    String name = names.isEmpty() ? "" : names.get(0).missingSimpleName();
    return looksLikeClass(name) ? "If " + name + " is in another file, give that file too." : "";
  }

  static String onImports(List<Unresolved> names, Unit unit) {
    Set<String> missing = Imports.missing(names).getOrDefault(unit, Set.of());
    return missing.isEmpty() ? "" : "Add this at the top of the file: " + Imports.lines(missing);
  }

  private static boolean looksLikeClass(String name) {
    return !name.isEmpty()
        && Character.isUpperCase(name.charAt(0))
        && name.chars().anyMatch(Character::isLowerCase);
  }

  private static boolean isCompactProgram(Unit unit) {
    return unit.draft().isWrapped() && unit.declaresMethodWithoutParameters("main");
  }
}
