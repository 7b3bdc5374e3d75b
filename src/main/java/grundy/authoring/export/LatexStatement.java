package grundy.authoring.export;

import grundy.formats.statement.Statement;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.ext.gfm.tables.TableRow;
import org.commonmark.node.BulletList;
import org.commonmark.node.Code;
import org.commonmark.node.Emphasis;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.HardLineBreak;
import org.commonmark.node.Heading;
import org.commonmark.node.HtmlBlock;
import org.commonmark.node.HtmlInline;
import org.commonmark.node.Image;
import org.commonmark.node.IndentedCodeBlock;
import org.commonmark.node.ListBlock;
import org.commonmark.node.ListItem;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;
import org.commonmark.node.Text;

/** A statement as problemtools takes it: the author's own LaTeX, or Markdown turned into that. */
record LatexStatement(Map<String, Exportable.Picture> pictures) {
  private static final Pattern SPECIAL = Pattern.compile("[\\\\{}$&#%_^~<>|≤≥≠×−·…]");

  /** Other special characters only need a backslash. */
  private static final Map<String, String> SPELLINGS =
      Map.ofEntries(
          Map.entry("\\", "\\textbackslash{}"),
          Map.entry("^", "\\^{}"),
          Map.entry("~", "\\~{}"),
          Map.entry("<", "\\textless{}"),
          Map.entry(">", "\\textgreater{}"),
          Map.entry("|", "\\textbar{}"),
          Map.entry("≤", "\\(\\le\\)"),
          Map.entry("≥", "\\(\\ge\\)"),
          Map.entry("≠", "\\(\\ne\\)"),
          Map.entry("×", "\\(\\times\\)"),
          Map.entry("−", "\\(-\\)"),
          Map.entry("·", "\\(\\cdot\\)"),
          Map.entry("…", "\\ldots{}"));

  static boolean canShow(Exportable.Picture picture) {
    return picture.name().matches(".*\\.(png|jpe?g|pdf)");
  }

  /** The system adds the samples at its end. */
  static String of(Exportable from) {
    String name = "\\problemname{" + escape(from.problem().title()) + "}\n\n";
    if (from.latex().isPresent()) {
      String text = from.latex().get();
      for (Map.Entry<String, Exportable.Picture> picture : from.pictures().entrySet()) {
        text = text.replace("{" + picture.getKey() + "}", "{" + picture.getValue().name() + "}");
      }
      return text.contains("\\problemname") ? text : name + text;
    }
    Statement statement = from.statement();
    Node document =
        Statement.PARSER.parse(Statement.SAMPLE_PLACE.matcher(statement.markdown()).replaceAll(""));
    return name
        + statement.withFormulas(
            new LatexStatement(from.pictures()).inside(document),
            formula ->
                formula.source().startsWith("\\begin")
                    ? formula.source()
                    : formula.display()
                        ? "\\[" + formula.tex() + "\\]"
                        : "$" + formula.tex() + "$");
  }

  private String inside(Node parent) {
    return String.join("", each(parent));
  }

  private List<String> each(Node parent) {
    return Stream.iterate(parent.getFirstChild(), Objects::nonNull, Node::getNext)
        .map(this::write)
        .toList();
  }

  private String write(Node node) {
    if (node instanceof Text text) {
      return escape(text.getLiteral());
    } else if (node instanceof Code code) {
      return "\\texttt{" + escape(code.getLiteral()) + "}";
    } else if (node instanceof HtmlInline html) {
      return escape(html.getLiteral());
    } else if (node instanceof HtmlBlock html) {
      return escape(html.getLiteral()) + "\n\n";
    } else if (node instanceof FencedCodeBlock code) {
      return environment("verbatim", code.getLiteral());
    } else if (node instanceof IndentedCodeBlock code) {
      return environment("verbatim", code.getLiteral());
    } else if (node instanceof Image image) {
      return Optional.ofNullable(pictures.get(image.getDestination()))
          .filter(LatexStatement::canShow)
          .map(picture -> "\\includegraphics[width=0.6\\textwidth]{" + picture.name() + "}")
          .orElse("");
    } else if (node instanceof SoftLineBreak || node instanceof HardLineBreak) {
      return node instanceof SoftLineBreak ? "\n" : "\\newline\n";
    } else if (node instanceof TableRow) {
      return "{}" + String.join(" & ", each(node)) + " \\\\\n";
    }
    String content = inside(node);
    if (node instanceof TableBlock) {
      int columns = each(node.getFirstChild().getFirstChild()).size();
      return environment("tabular", content).replaceFirst("\n", "{" + "l".repeat(columns) + "}\n");
    } else if (node instanceof ListBlock) {
      return environment(node instanceof BulletList ? "itemize" : "enumerate", content);
    } else if (node instanceof ListItem) {
      return "\\item" + label(node) + " " + content.strip() + "\n";
    } else if (node instanceof Heading) {
      return "\\section*{" + content + "}\n\n";
    } else if (node instanceof Emphasis || node instanceof StrongEmphasis) {
      return (node instanceof Emphasis ? "\\emph{" : "\\textbf{") + content + "}";
    }
    return node instanceof Paragraph ? content + "\n\n" : content;
  }

  /** An item's own number, where its list does not start at 1. */
  private static String label(Node item) {
    int start = item.getParent() instanceof OrderedList list ? list.getMarkerStartNumber() : 1;
    if (start == 1) {
      return "{}";
    }
    long before = Stream.iterate(item.getPrevious(), Objects::nonNull, Node::getPrevious).count();
    return "[" + (start + before) + ".]";
  }

  private static String environment(String name, String content) {
    return "\\begin{" + name + "}\n" + content + "\\end{" + name + "}\n\n";
  }

  private static String escape(String text) {
    return SPECIAL
        .matcher(text)
        .replaceAll(
            sign ->
                Matcher.quoteReplacement(
                    SPELLINGS.getOrDefault(sign.group(), "\\" + sign.group())));
  }
}
