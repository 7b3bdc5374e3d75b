package grundy.formats.statement;

import java.util.ArrayDeque;
import java.util.Deque;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Turns LaTeX's lists into Markdown's, with their numbers, since a statement refers to those. */
final class LatexLists {
  private static final Pattern PART =
      Pattern.compile(
          "\\\\(begin|end)\\{(enumerate|itemize|description)\\}(?:\\[([^\\]]*+)\\])?"
              + "|\\\\setcounter\\{enum[iv]+\\}\\{(-?\\d{1,6})\\}"
              + "|\\\\item\\b\\s*+(?:\\[([^\\]]*+)\\])?");
  private static final Pattern BY_LETTER = Pattern.compile("(?i)\\W*a\\W*|.*\\\\alph.*");

  private static final class Level {
    final boolean numbered;
    final boolean lettered;
    int count;

    Level(boolean numbered, boolean lettered) {
      this.numbered = numbered;
      this.lettered = lettered;
    }
  }

  private final Deque<Level> open = new ArrayDeque<>();

  /** One instance follows a statement, since a list outlasts the verbatim text in it. */
  String toMarkdown(String latex) {
    return PART.matcher(latex).replaceAll(part -> Matcher.quoteReplacement(spell(part)));
  }

  private String spell(MatchResult part) {
    Level level = open.isEmpty() ? new Level(false, false) : open.getLast();
    if ("begin".equals(part.group(1))) {
      boolean lettered = part.group(3) != null && BY_LETTER.matcher(part.group(3)).matches();
      open.add(new Level(part.group(2).equals("enumerate"), lettered));
      return open.size() == 1 ? "\n\n" : "";
    } else if (part.group(1) != null) {
      open.pollLast();
      return open.isEmpty() ? "\n\n" : "";
    } else if (part.group(4) != null) {
      level.count = Integer.parseInt(part.group(4));
      return "";
    }
    // Four spaces would start code where a paragraph has ended the outer list.
    String line = open.size() > 1 ? "\n   " : "\n";
    if (part.group(5) != null || !level.numbered) {
      return line + "- " + (part.group(5) == null ? "" : asText(part.group(5)) + " ");
    }
    level.count++;
    return line
        + (level.lettered ? "- (" + (char) ('a' + level.count - 1) + ") " : level.count + ". ");
  }

  /** A sign at its start would start another list. */
  private static String asText(String label) {
    return label.replace("+", "&#43;").replaceFirst("^-(?!-)", "&#45;");
  }
}
