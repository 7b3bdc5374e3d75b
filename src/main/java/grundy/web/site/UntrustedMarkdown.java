package grundy.web.site;

import grundy.io.Visible;
import java.util.List;
import java.util.Set;
import org.commonmark.Extension;
import org.commonmark.ext.gfm.tables.TablesExtension;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Image;
import org.commonmark.node.Node;
import org.commonmark.parser.Parser;
import org.commonmark.renderer.html.HtmlRenderer;

/**
 * Renders a stranger's Markdown: its HTML stays text, and its pictures come from its own folder.
 */
final class UntrustedMarkdown {
  private static final List<Extension> EXTENSIONS = List.of(TablesExtension.create());

  private UntrustedMarkdown() {}

  /** {@code files} is the address under which the {@code names} are served. */
  static String html(String markdown, String files, Set<String> names) {
    Node document = Parser.builder().extensions(EXTENSIONS).build().parse(Visible.text(markdown));
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            String wanted = image.getDestination().replaceFirst(".*/", "");
            // LaTeX leaves out a picture's ending.
            names.stream()
                .filter(name -> name.equals(wanted) || name.startsWith(wanted + "."))
                .filter(name -> !name.endsWith(".pdf"))
                .findFirst()
                .ifPresentOrElse(
                    name -> image.setDestination(files + Site.inAddress(name)), image::unlink);
          }
        });
    return HtmlRenderer.builder()
        .extensions(EXTENSIONS)
        .escapeHtml(true)
        .sanitizeUrls(true)
        .build()
        .render(document);
  }
}
