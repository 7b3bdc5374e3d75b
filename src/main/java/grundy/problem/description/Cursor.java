package grundy.problem.description;

import grundy.io.Words;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** A place in one line of a description. */
final class Cursor {
  static final Pattern NAME = Pattern.compile("[\\p{L}_][\\p{L}0-9_]*");
  private static final Pattern TOKEN = Pattern.compile("\\S+");

  private final int line;
  private final String text;
  private int at;

  Cursor(int line, String text) {
    this.line = line;
    this.text = text;
  }

  Cursor copy() {
    Cursor copy = new Cursor(line, text);
    copy.at = at;
    return copy;
  }

  int position() {
    return at;
  }

  /** Skips spaces, and says whether there is more than a comment after them. */
  boolean hasMore() {
    while (at < text.length() && Character.isWhitespace(text.charAt(at))) {
      at++;
    }
    return at < text.length() && text.charAt(at) != '#';
  }

  boolean take(String symbol) {
    boolean found = text.startsWith(symbol, at);
    at += found ? symbol.length() : 0;
    return found;
  }

  /** The text that the pattern matches here, which is empty if it does not. */
  String take(Pattern pattern) {
    String found = peek(pattern);
    at += found.length();
    return found;
  }

  String peek(Pattern pattern) {
    Matcher matcher = pattern.matcher(text).region(at, text.length());
    return matcher.lookingAt() ? matcher.group() : "";
  }

  /** All up to the next space. */
  String token() {
    return peek(TOKEN);
  }

  /** Takes the word if it comes next, and is not being used as a name. */
  boolean keyword(String word) {
    return hasMore() && token().equals(word) && take(word);
  }

  void expect(String symbol, String example) {
    if (!take(symbol)) {
      throw unexpected("'" + symbol + "', as in " + example);
    }
  }

  void expectEnd() {
    if (hasMore()) {
      throw unexpected("the end of the line");
    }
  }

  DescriptionException unexpected(String wanted) {
    String blank = at < text.length() ? "a space" : "the end of the line";
    String found = token().isEmpty() ? blank : "'" + Words.abridge(token(), 20) + "'";
    return since(at).mistake("expected " + wanted + ", but found " + found);
  }

  Source since(int start) {
    return new Source(line, start + 1, text.substring(start, at).strip());
  }

  /** From here to the end of the line. */
  Source rest() {
    return new Source(line, at + 1, text.substring(at).strip());
  }
}
