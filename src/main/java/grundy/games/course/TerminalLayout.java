package grundy.games.course;

import grundy.io.Ansi;
import grundy.io.TextTable;
import java.util.ArrayList;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.commonmark.ext.gfm.tables.TableBlock;
import org.commonmark.node.Code;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Heading;
import org.commonmark.node.Link;
import org.commonmark.node.ListBlock;
import org.commonmark.node.Node;
import org.commonmark.node.OrderedList;
import org.commonmark.node.Paragraph;
import org.commonmark.node.SoftLineBreak;
import org.commonmark.node.StrongEmphasis;

/** Lays out parsed Markdown for a terminal. Commonmark's own text renderer does not wrap. */
record TerminalLayout(int width, Ansi ansi) {
  /** A space with no operator beside it, so that a formula stays on one line. */
  private static final Pattern GAP =
      Pattern.compile("(?<![=≠≤≥<>+−×/]| XOR) (?![=≠≤≥<>+−×/]|XOR )");

  String render(Node document) {
    return blocks(document, width) + "\n";
  }

  private String blocks(Node parent, int room) {
    return children(parent).map(block -> block(block, room)).collect(Collectors.joining("\n\n"));
  }

  private String block(Node node, int room) {
    if (node instanceof Paragraph) {
      return wrap(words(node), room);
    } else if (node instanceof Heading heading) {
      String title = wrap(words(node), room);
      String rule = heading.getLevel() == 1 ? "=" : "-";
      return ansi.bold(title) + "\n" + rule.repeat(Math.min(room, Ansi.columns(title)));
    } else if (node instanceof FencedCodeBlock code) {
      return code.getLiteral().indent(4).replaceAll("(?m) +$", "").stripTrailing();
    } else if (node instanceof ListBlock list) {
      return list(list, room);
    } else if (node instanceof TableBlock) {
      return table(node);
    }
    throw new IllegalArgumentException("no terminal form for " + node);
  }

  private String list(ListBlock list, int room) {
    List<String> items = new ArrayList<>();
    for (Node item : children(list).toList()) {
      String marker = list instanceof OrderedList ? "  " + (items.size() + 1) + ". " : "  - ";
      String body = blocks(item, room - marker.length());
      items.add(marker + body.replaceAll("\n(?=.)", "\n" + " ".repeat(marker.length())));
    }
    return String.join(list.isTight() ? "\n" : "\n\n", items);
  }

  private String table(Node table) {
    List<List<String>> rows =
        children(table)
            .flatMap(TerminalLayout::children)
            .map(row -> children(row).map(this::words).toList())
            .toList();
    List<String> lines = new ArrayList<>();
    for (String line : TextTable.lines(rows, column -> false)) {
      lines.add(lines.isEmpty() ? ansi.bold("    " + line) : "    " + line);
    }
    return String.join("\n", lines);
  }

  private String words(Node parent) {
    return children(parent).map(this::inline).collect(Collectors.joining());
  }

  private String inline(Node node) {
    if (node instanceof org.commonmark.node.Text text) {
      return text.getLiteral();
    } else if (node instanceof Code code) {
      return ansi.cyan(code.getLiteral());
    } else if (node instanceof SoftLineBreak) {
      return " ";
    } else if (node instanceof StrongEmphasis) {
      return ansi.bold(words(node));
    } else if (node instanceof Link link) {
      return words(node) + " (" + link.getDestination() + ")";
    }
    return words(node);
  }

  private static String wrap(String words, int room) {
    List<String> lines = new ArrayList<>();
    for (String piece : pieces(words, room)) {
      int last = lines.size() - 1;
      if (last >= 0 && Ansi.columns(lines.get(last)) + 1 + Ansi.columns(piece) <= room) {
        lines.set(last, lines.get(last) + " " + piece);
      } else {
        lines.add(piece);
      }
    }
    return String.join("\n", lines);
  }

  private static List<String> pieces(String words, int room) {
    return GAP.splitAsStream(words)
        .flatMap(
            piece -> Ansi.columns(piece) <= room ? Stream.of(piece) : Stream.of(piece.split(" ")))
        .toList();
  }

  private static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext);
  }
}
