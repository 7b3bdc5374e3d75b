package grundy.engine.compile.javac;

import grundy.engine.compile.SourceFile;
import grundy.engine.compile.SourceMessage;
import java.util.ArrayList;
import java.util.List;

/**
 * One of the user's files with Grundy's edits. No edit adds or removes a line before the user's
 * last, so line numbers stay the user's own.
 */
public final class Draft {
  private record Insertion(int at, int length) {}

  private final SourceFile source;
  private final boolean neighbour;
  private final StringBuilder text;
  private final List<Insertion> insertions = new ArrayList<>();
  private String compilerName;
  private boolean wrapped;

  public Draft(SourceFile source, boolean neighbour) {
    this.source = source;
    this.neighbour = neighbour;
    this.text = new StringBuilder(source.text());
    this.compilerName = source.name();
  }

  public Draft copy() {
    Draft copy = new Draft(source, neighbour);
    copy.text.replace(0, copy.text.length(), text());
    copy.insertions.addAll(insertions);
    copy.compilerName = compilerName;
    return copy;
  }

  public SourceFile source() {
    return source;
  }

  public String name() {
    return source.name();
  }

  /** The file's name without its folders and its ending. */
  public String stem() {
    String base = name().substring(name().lastIndexOf('/') + 1);
    return base.contains(".") ? base.substring(0, base.lastIndexOf('.')) : base;
  }

  /** It only serves the file where the program starts, beside which Grundy found it. */
  public boolean isNeighbour() {
    return neighbour;
  }

  public String text() {
    return text.toString();
  }

  /** The file name that the compiler sees and that stack traces show. */
  String compilerName() {
    return compilerName;
  }

  public void compileAs(String name) {
    compilerName = name;
  }

  public boolean isRenamed() {
    return !compilerName.equals(name());
  }

  /** Puts a class around everything from an offset on. */
  public void wrap(int from, String opening, String closing) {
    insert(text.length(), closing);
    insert(from, opening);
    wrapped = true;
  }

  public boolean isWrapped() {
    return wrapped;
  }

  /** Moves what follows, so several insertions from one parse go from the last to the first. */
  public void insert(int at, String words) {
    text.insert(at, words);
    insertions.add(new Insertion(at, words.length()));
  }

  public void blank(int from, int to) {
    for (int at = from; at < to; at++) {
      if (text.charAt(at) != '\n') {
        text.setCharAt(at, ' ');
      }
    }
  }

  /** The place in the user's text of an offset in the edited text. */
  public SourceMessage locate(int editedOffset, String message) {
    int offset = editedOffset;
    for (int index = insertions.size() - 1; index >= 0; index--) {
      Insertion insertion = insertions.get(index);
      if (offset > insertion.at()) {
        offset = Math.max(insertion.at(), offset - insertion.length());
      }
    }
    String original = source.text();
    offset = Math.max(0, Math.min(offset, original.stripTrailing().length()));
    int line = 1;
    for (int at = 0; at < offset; at++) {
      line += original.charAt(at) == '\n' ? 1 : 0;
    }
    return new SourceMessage(
        name(), line, offset - original.lastIndexOf('\n', offset - 1), message);
  }
}
