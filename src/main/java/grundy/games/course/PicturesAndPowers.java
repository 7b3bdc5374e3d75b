package grundy.games.course;

import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.FencedCodeBlock;
import org.commonmark.node.Node;
import org.commonmark.renderer.NodeRenderer;
import org.commonmark.renderer.html.CoreHtmlNodeRenderer;
import org.commonmark.renderer.html.HtmlNodeRendererContext;
import org.commonmark.renderer.html.HtmlWriter;

/** What a page can show and a terminal cannot: inline SVG, and 10^6 with its exponent raised. */
final class PicturesAndPowers implements NodeRenderer {
  private static final String PICTURE = "picture ";
  private static final Pattern EXPONENT = Pattern.compile("\\^(\\w+)");

  private final HtmlWriter html;
  private final NodeRenderer ordinary;

  PicturesAndPowers(HtmlNodeRendererContext context) {
    this.html = context.getWriter();
    this.ordinary = new CoreHtmlNodeRenderer(context);
  }

  @Override
  public Set<Class<? extends Node>> getNodeTypes() {
    return Set.of(FencedCodeBlock.class, org.commonmark.node.Text.class);
  }

  @Override
  public void render(Node node) {
    if (node instanceof org.commonmark.node.Text words) {
      raiseExponents(words.getLiteral());
    } else if (node instanceof FencedCodeBlock block && block.getInfo().startsWith(PICTURE)) {
      String name = block.getInfo().substring(PICTURE.length());
      html.line();
      html.raw("<figure class=\"picture\">\n");
      html.raw(CourseFiles.read("pictures/" + name + ".svg"));
      html.raw("</figure>\n");
    } else {
      ordinary.render(node);
    }
  }

  private void raiseExponents(String words) {
    int written = 0;
    for (Matcher exponent = EXPONENT.matcher(words); exponent.find(); written = exponent.end()) {
      html.text(words.substring(written, exponent.start()));
      html.raw("<sup>" + exponent.group(1) + "</sup>");
    }
    html.text(words.substring(written));
  }
}
