package grundy.view.terminal;

import grundy.io.Ansi;
import grundy.io.Visible;
import grundy.io.Words;
import grundy.problem.Headline;
import java.util.List;

/** A page of terminal text: a headline, paragraphs, and rows with a label at the left. */
public final class ResultLayout {
  private static final int LABEL_WIDTH = 11;

  private final StringBuilder text = new StringBuilder();
  private final Ansi ansi;

  public ResultLayout(boolean colours) {
    this.ansi = new Ansi(colours);
  }

  public ResultLayout headline(Headline headline, String rest) {
    String code =
        switch (headline.verdict()) {
          case AC -> headline.partial() ? ansi.red(headline.code()) : ansi.green(headline.code());
          case JE -> ansi.yellow(headline.code());
          default -> ansi.red(headline.code());
        };
    text.append(ansi.bold(code + Visible.line(rest))).append('\n');
    return this;
  }

  /** A headline without a verdict. */
  public ResultLayout headline(String words) {
    text.append(ansi.bold(Visible.line(words))).append('\n');
    return this;
  }

  /** A sentence that belongs to the rows above it. */
  public ResultLayout indented(String words) {
    text.append("  ").append(Visible.line(words)).append('\n');
    return this;
  }

  public ResultLayout paragraph(String words) {
    text.append(Visible.text(words)).append('\n');
    return this;
  }

  public ResultLayout gap() {
    if (!text.isEmpty() && text.lastIndexOf("\n\n") != text.length() - 2) {
      text.append('\n');
    }
    return this;
  }

  /** Further lines of the value stand under its first, so that none can pass for a row. */
  public ResultLayout row(String label, String value) {
    List<String> lines = Visible.text(value).lines().toList();
    for (int i = 0; i < Math.max(1, lines.size()); i++) {
      String name = i == 0 ? label : "";
      text.append("  ")
          .append(ansi.faint(name))
          .append(" ".repeat(Math.max(1, LABEL_WIDTH - name.length())));
      text.append(lines.isEmpty() ? "(nothing)" : lines.get(i)).append('\n');
    }
    return this;
  }

  /** A row that shows at most so many lines, each cut to a width. */
  public ResultLayout row(String label, String value, int maxLines, int width) {
    List<String> lines = value.lines().toList();
    StringBuilder shown = new StringBuilder();
    for (String line : lines.subList(0, Math.min(maxLines, lines.size()))) {
      shown.append(Words.abridge(line, width)).append('\n');
    }
    if (lines.size() > maxLines) {
      shown.append("… ").append(Words.count(lines.size() - maxLines, "more line"));
    }
    return row(label, shown.toString());
  }

  @Override
  public String toString() {
    return text.toString();
  }
}
