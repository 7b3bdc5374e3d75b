package grundy.games.course;

import grundy.io.Ansi;
import java.util.List;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * A piece of the course, in three forms. A code block whose info string is "picture NAME" holds a
 * drawing in characters, which the HTML replaces by pictures/NAME.svg.
 */
public record Text(String markdown) {
  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

  /** A fragment with no style or script in it, which needs no stylesheet of its own. */
  public String html() {
    return HtmlRenderer.builder()
        .extensions(EXTENSIONS)
        .escapeHtml(true)
        .nodeRendererFactory(PicturesAndPowers::new)
        .build()
        .render(parse());
  }

  /** Lines of at most {@code width} columns, but for code, tables and addresses. */
  public String terminal(int width, boolean colours) {
    return new TerminalLayout(width, new Ansi(colours)).render(parse());
  }

  private Node parse() {
    return Parser.builder().extensions(EXTENSIONS).build().parse(markdown);
  }
}
