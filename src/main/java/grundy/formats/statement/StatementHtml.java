package grundy.formats.statement;

import grundy.formats.files.ProblemFolder;
import grundy.io.Words;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.commonmark.node.AbstractVisitor;
import org.commonmark.node.Emphasis;
import org.commonmark.node.Image;
import org.commonmark.node.Link;
import org.commonmark.node.Node;
import org.commonmark.node.Text;
import org.commonmark.renderer.html.HtmlRenderer;
import org.jspecify.annotations.Nullable;

/**
 * Renders a stranger's statement: its HTML stays text, and its pictures come from its own folder.
 */
public final class StatementHtml {
  public static final String KATEX = "META-INF/resources/webjars/katex/0.18.11/dist/katex.min.js";

  private static final Pattern FORMULA_OR_MARKUP =
      Pattern.compile("(?s)<code.*?</code>|<[^>]*>|" + Formulas.STAND_IN.pattern());

  private StatementHtml() {}

  /**
   * Each formula is its own source, in an element with the class formula, for a script to render.
   *
   * @param address gives that of a picture, by its name in the folder
   */
  public static String of(Statement statement, UnaryOperator<String> address) {
    Node document = Statement.PARSER.parse(statement.markdown());
    document.accept(
        new AbstractVisitor() {
          @Override
          public void visit(Image image) {
            place(image, statement.pictures().get(image.getDestination()), address);
          }
        });
    String html =
        HtmlRenderer.builder()
            .extensions(Statement.EXTENSIONS)
            .escapeHtml(true)
            .sanitizeUrls(true)
            .build()
            .render(document);
    return FORMULA_OR_MARKUP
        .matcher(html)
        .replaceAll(
            part ->
                Matcher.quoteReplacement(
                    statement.withFormulas(
                        part.group(), formula -> element(formula, part.group()))));
  }

  private static void place(Image image, @Nullable String name, UnaryOperator<String> address) {
    if (name != null && !ProblemFolder.plain(name).endsWith(".pdf")) {
      image.setDestination(address.apply(name));
      return;
    }
    String given = image.getDestination();
    boolean elsewhere = given.matches("(?i)https?://.*");
    Node words =
        name != null || elsewhere
            ? new Link(name == null ? given : address.apply(name), null)
            : new Emphasis();
    words.appendChild(
        new Text(
            name != null
                ? "The picture " + given
                : "The picture "
                    + Words.abridge(given, 100)
                    + (elsewhere ? " is on another site." : " is missing.")));
    image.insertAfter(words);
    image.unlink();
  }

  /** In code or in a tag, a formula is only text. */
  private static String element(Formulas.Formula formula, String around) {
    return around.startsWith("<")
        ? escape(formula.source())
        : "<span class=\"formula%s\" data-tex=\"%s\">%s</span>"
            .formatted(
                formula.display() ? " display" : "",
                escape(formula.tex()),
                escape(formula.source()));
  }

  /** Braces too, so that no formula is taken for a sample's place. */
  public static String escape(String text) {
    return text.replace("&", "&amp;")
        .replace("<", "&lt;")
        .replace(">", "&gt;")
        .replace("\"", "&quot;")
        .replace("{", "&#123;");
  }
}
