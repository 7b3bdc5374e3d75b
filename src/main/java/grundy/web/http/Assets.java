package grundy.web.http;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.JudgeFaultException;
import grundy.view.html.Templates;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.IOException;
import java.io.InputStream;
import java.util.Map;

/** The styles, scripts and icon, all from the jar. */
public final class Assets {
  private static final String OWN = "/grundy/assets/";
  private static final String EDITOR = "/META-INF/resources/webjars/codemirror/5.65.19/";

  private record Asset(String type, String text) {}

  private final Map<String, Asset> byName =
      Map.of(
          "site.css",
              new Asset(
                  "text/css",
                  Templates.resultStylesheet() + read(OWN, "site.css", "prose.css", "class.css")),
          "workspace.css",
              new Asset(
                  "text/css",
                  read(EDITOR, "lib/codemirror.css") + read(OWN, "workspace.css", "play.css")),
          "codemirror.js",
              new Asset(
                  "text/javascript",
                  read(
                      EDITOR,
                      "lib/codemirror.js",
                      "mode/clike/clike.js",
                      "addon/edit/matchbrackets.js",
                      "addon/edit/closebrackets.js",
                      "addon/comment/comment.js",
                      "addon/runmode/runmode.js")),
          "icon.svg", new Asset("image/svg+xml", read(OWN, "icon.svg")));

  /** What the page that asks for the token is made of. */
  public static boolean isPublic(String path) {
    return path.equals("/assets/site.css") || path.equals("/assets/icon.svg");
  }

  public void serve(Context request) {
    String name = request.pathParam("name");
    Asset asset = byName.get(name);
    if (asset == null
        && name.matches("[a-z]+\\.js")
        && Assets.class.getResource(OWN + name) != null) {
      asset = new Asset("text/javascript", read(OWN, name));
    }
    if (asset == null) {
      throw new Refusal(Refusal.NOT_FOUND, "There is no such file.");
    }
    String version = "\"" + Integer.toHexString(asset.text().hashCode()) + "\"";
    request.header("Cache-Control", "private, no-cache").header("ETag", version);
    if (version.equals(request.header("If-None-Match"))) {
      request.status(HttpStatus.NOT_MODIFIED);
    } else {
      request.contentType(asset.type() + "; charset=utf-8").result(asset.text().getBytes(UTF_8));
    }
  }

  private static String read(String folder, String... names) {
    StringBuilder text = new StringBuilder();
    for (String name : names) {
      try (InputStream in = Assets.class.getResourceAsStream(folder + name)) {
        if (in == null) {
          throw new JudgeFaultException("the jar lacks " + folder + name + "; build it again");
        }
        text.append(new String(in.readAllBytes(), UTF_8)).append('\n');
      } catch (IOException e) {
        throw new JudgeFaultException("cannot read " + folder + name + " from the jar", e);
      }
    }
    return text.toString();
  }
}
