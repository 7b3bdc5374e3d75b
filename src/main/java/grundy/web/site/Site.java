package grundy.web.site;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Json;
import grundy.view.html.Templates;
import grundy.web.http.Refusal;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;
import java.io.InputStream;
import java.net.URLEncoder;
import org.jspecify.annotations.Nullable;

/** Writes every kind of answer: a page in the site's frame, a fragment, JSON or an error. */
public final class Site {
  /** The part of the site that a page belongs to. */
  public enum Section {
    PROBLEMS,
    WORKSPACE,
    PRIMER,
    SUBMISSIONS,
    CLASS,
    ERROR
  }

  record Frame(
      String title, Section section, String warning, String body, @Nullable Viewer viewer) {
    boolean inClass() {
      return viewer != null && viewer.role() != Viewer.Role.OWNER;
    }

    boolean isTeacher() {
      return viewer != null && viewer.role() == Viewer.Role.TEACHER;
    }

    boolean isOpen() {
      return viewer == null || viewer.open();
    }

    boolean inClassPages() {
      return section == Section.CLASS;
    }

    String name() {
      return viewer == null ? "" : viewer.name();
    }

    String account() {
      return viewer == null ? "" : viewer.key();
    }

    String millisLeft() {
      return viewer == null ? "" : viewer.millisLeft();
    }

    boolean inProblems() {
      return section == Section.PROBLEMS || hasEditor();
    }

    boolean inPrimer() {
      return section == Section.PRIMER;
    }

    boolean inSubmissions() {
      return section == Section.SUBMISSIONS;
    }

    boolean hasEditor() {
      return section == Section.WORKSPACE;
    }
  }

  record ErrorDocument(int formatVersion, int status, String error) {}

  private final Templates templates = new Templates();
  private final String warning;

  /** The warning stands at the top of every page, unless it is empty. */
  public Site(String warning) {
    this.warning = warning;
  }

  public String render(String template, Record view) {
    return templates.render("web/" + template, view);
  }

  public void page(Context request, String title, Section section, String template, Record view) {
    // An error page goes to strangers too, and the warning names a path.
    String shown = section == Section.ERROR ? "" : warning;
    html(
        request,
        render(
            "frame",
            new Frame(
                title,
                section,
                shown,
                render(template, view),
                request.attribute(Viewer.ATTRIBUTE))));
  }

  /** Answers with a part of a page, for a script to put in place. */
  public void fragment(Context request, String template, Record view) {
    html(request, render(template, view));
  }

  public static void html(Context request, String html) {
    request.contentType("text/html; charset=utf-8").result(html.getBytes(UTF_8));
  }

  public static void json(Context request, Object document) {
    request.contentType("application/json").result(Json.write(document) + "\n");
  }

  /** A page for a browser that asked for one, and JSON for everyone else. */
  public void error(Context request, int status, String message) {
    request.status(status);
    if (status == Refusal.QUEUE_FULL) {
      request.header("Retry-After", "2");
    }
    ErrorDocument error = new ErrorDocument(1, status, message);
    if (!request.path().startsWith("/api/")
        && String.valueOf(request.header("Accept")).contains("text/html")) {
      page(request, HttpStatus.forStatus(status).getMessage(), Section.ERROR, "error", error);
    } else {
      json(request, error);
    }
  }

  /** A name as one part of a path or a query. */
  public static String inAddress(String name) {
    return URLEncoder.encode(name, UTF_8).replace("+", "%20");
  }

  /** A browser that knows RFC 6266 takes the name whole, and any other its ASCII. */
  public static void download(Context request, String name, String type, InputStream content) {
    request.header(
        "Content-Disposition",
        "attachment; filename=\""
            + name.replaceAll("[^\\w.-]", "_")
            + "\"; filename*=UTF-8''"
            + inAddress(name).replace("*", "%2A"));
    request.contentType(type).result(content);
  }

  /** A parameter of the query that counts from 1, and is 1 when it is absent. */
  public static int number(Context request, String name) {
    String value = request.queryParam(name);
    if (value != null && !value.matches("[1-9]\\d{0,8}")) {
      throw new Refusal(Refusal.BAD_REQUEST, "The " + name + " must be a number from 1.");
    }
    return value == null ? 1 : Integer.parseInt(value);
  }
}
