package grundy.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.formats.statement.StatementHtml;
import grundy.io.Bytes;
import grundy.view.html.Templates;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.apache.commons.io.FilenameUtils;

/** The styles, scripts and icon, all from the jar. */
public final class Assets {
  private static final String OWN = "grundy/assets/";
  private static final String EDITOR = "META-INF/resources/webjars/codemirror/5.65.19/";

  private static final Map<String, String> TYPES =
      Map.of("css", "text/css", "js", "text/javascript", "svg", "image/svg+xml");

  /** Any other is one of our own scripts, as it is. */
  private final Map<String, String> joined =
      Map.of(
          "site.css",
          Templates.resultStylesheet()
              + read(OWN, "site.css", "prose.css", "class.css")
              + read("grundy/templates/", "batch/copies.css"),
          "workspace.css",
          read(EDITOR, "lib/codemirror.css") + read(OWN, "workspace.css", "play.css"),
          "codemirror.js",
          read(
              EDITOR,
              "lib/codemirror.js",
              "mode/clike/clike.js",
              "addon/edit/matchbrackets.js",
              "addon/edit/closebrackets.js",
              "addon/comment/comment.js",
              "addon/runmode/runmode.js"),
          "katex.js",
          read("", StatementHtml.KATEX),
          "icon.svg",
          read(OWN, "icon.svg"));

  /** What the page that asks for the token is made of. */
  public static boolean isPublic(String path) {
    return path.equals("/assets/site.css") || path.equals("/assets/icon.svg");
  }

  public void serve(Context request) {
    String name = request.pathParam("name");
    boolean script =
        name.matches("[a-z]+\\.js") && Assets.class.getResource("/" + OWN + name) != null;
    String text = script ? read(OWN, name) : joined.get(name);
    if (text == null) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no such file.");
    }
    String version = "\"" + Integer.toHexString(text.hashCode()) + "\"";
    request.header("Cache-Control", "private, no-cache").header("ETag", version);
    if (version.equals(request.header("If-None-Match"))) {
      request.status(HttpStatus.NOT_MODIFIED);
    } else {
      String type = TYPES.get(FilenameUtils.getExtension(name));
      request.contentType(type + "; charset=utf-8").result(text.getBytes(UTF_8));
    }
  }

  private static String read(String folder, String... names) {
    return Stream.of(names)
        .map(name -> Bytes.resource(folder + name).text() + "\n")
        .collect(Collectors.joining());
  }
}
