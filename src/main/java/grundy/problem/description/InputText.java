package grundy.problem.description;

import java.util.ArrayList;
import java.util.List;

/** A place in an input. Spaces around values, CR and a missing last newline do not count. */
final class InputText {
  private final String text;
  private final int contentEnd;
  private int at;

  InputText(String text) {
    this.text = text;
    this.contentEnd = text.stripTrailing().length();
    this.at = text.startsWith("\uFEFF") ? 1 : 0;
  }

  int position() {
    return at;
  }

  void moveTo(int position) {
    at = position;
  }

  /** Whether nothing but blank lines is left. */
  boolean atEnd() {
    return at >= contentEnd;
  }

  /** Skips spaces, and says whether the line has more. */
  boolean hasToken() {
    while (at < text.length() && isSpace(text.charAt(at))) {
      at++;
    }
    return at < text.length() && text.charAt(at) != '\n';
  }

  /** The line's next token, which is empty if it has no more. */
  String token() {
    hasToken();
    int start = at;
    while (at < text.length() && !isSpace(text.charAt(at)) && text.charAt(at) != '\n') {
      at++;
    }
    return text.substring(start, at);
  }

  /** Up to so many characters of the line, spaces too, after the one that ends an earlier field. */
  String characters(long most) {
    boolean first = at == 0 || text.charAt(at - 1) == '\n' || text.charAt(at - 1) == '\uFEFF';
    at += !first && text.startsWith(" ", at) ? 1 : 0;
    int start = at;
    while (at < text.length() && at - start < most && "\r\n".indexOf(text.charAt(at)) < 0) {
      at++;
    }
    return text.substring(start, at);
  }

  void nextLine() {
    int end = text.indexOf('\n', at);
    at = end < 0 ? text.length() : end + 1;
  }

  boolean lineIs(String words) {
    int start = at;
    nextLine();
    String line = tokensSince(start);
    at = start;
    return line.equals(words);
  }

  /** The tokens from there to here, with one space between each two. */
  String tokensSince(int start) {
    List<String> tokens = new ArrayList<>();
    int end = at;
    at = start;
    while (at < end) {
      if (hasToken()) {
        tokens.add(token());
      } else {
        nextLine();
      }
    }
    at = end;
    return String.join(" ", tokens);
  }

  int lineAt(int position) {
    return 1 + (int) text.chars().limit(position).filter(c -> c == '\n').count();
  }

  private static boolean isSpace(char c) {
    return c == ' ' || c == '\t' || c == '\r';
  }
}
