package grundy.games.course;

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
final class TerminalLayout {
  private static final Pattern PAINT = Pattern.compile("\033\\[\\d+m");

  /** A space with no operator beside it, so that a formula stays on one line. */
  private static final Pattern GAP =
      Pattern.compile("(?<![=≠≤≥<>+−×/]| XOR) (?![=≠≤≥<>+−×/]|XOR )");

  private final int width;
  private final boolean colours;

  TerminalLayout(int width, boolean colours) {
    this.width = width;
    this.colours = colours;
  }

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
      return bold(title) + "\n" + rule.repeat(Math.min(room, columns(title)));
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
    int[] widths = new int[rows.get(0).size()];
    for (List<String> row : rows) {
      for (int i = 0; i < widths.length; i++) {
        widths[i] = Math.max(widths[i], columns(row.get(i)));
      }
    }
    List<String> lines = new ArrayList<>();
    for (List<String> row : rows) {
      StringBuilder line = new StringBuilder("    ");
      for (int i = 0; i < widths.length; i++) {
        line.append(row.get(i)).append(" ".repeat(widths[i] - columns(row.get(i)) + 2));
      }
      String cells = line.toString().stripTrailing();
      lines.add(lines.isEmpty() ? bold(cells) : cells);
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
      return colours ? "\033[36m" + code.getLiteral() + "\033[39m" : code.getLiteral();
    } else if (node instanceof SoftLineBreak) {
      return " ";
    } else if (node instanceof StrongEmphasis) {
      return bold(words(node));
    } else if (node instanceof Link link) {
      return words(node) + " (" + link.getDestination() + ")";
    }
    return words(node);
  }

  private String bold(String words) {
    return colours ? "\033[1m" + words + "\033[22m" : words;
  }

  private static String wrap(String words, int room) {
    List<String> lines = new ArrayList<>();
    for (String piece : pieces(words, room)) {
      int last = lines.size() - 1;
      if (last >= 0 && columns(lines.get(last)) + 1 + columns(piece) <= room) {
        lines.set(last, lines.get(last) + " " + piece);
      } else {
        lines.add(piece);
      }
    }
    return String.join("\n", lines);
  }

  private static List<String> pieces(String words, int room) {
    return GAP.splitAsStream(words)
        .flatMap(piece -> columns(piece) <= room ? Stream.of(piece) : Stream.of(piece.split(" ")))
        .toList();
  }

  private static int columns(String text) {
    return PAINT.matcher(text).replaceAll("").codePoints().map(p -> isWide(p) ? 2 : 1).sum();
  }

  /** Japanese, which the primer's credit holds. */
  private static boolean isWide(int point) {
    return point >= 0x3000 && point <= 0x9FFF;
  }

  private static Stream<Node> children(Node parent) {
    return Stream.iterate(parent.getFirstChild(), child -> child != null, Node::getNext);
  }
}
