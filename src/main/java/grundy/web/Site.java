package grundy.web;

import static java.nio.charset.StandardCharsets.UTF_8;

import grundy.io.Json;
import grundy.view.html.Templates;
import io.javalin.http.Context;
import io.javalin.http.HttpStatus;

/** Writes every kind of answer: a page in the site's frame, a fragment, JSON or an error. */
final class Site {
  /** The part of the site that a page belongs to. */
  enum Section {
    PROBLEMS,
    WORKSPACE,
    PRIMER,
    SUBMISSIONS,
    ERROR
  }

  record Frame(String title, Section section, String warning, String body) {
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
  Site(String warning) {
    this.warning = warning;
  }

  String render(String template, Record view) {
    return templates.render("web/" + template, view);
  }

  void page(Context request, String title, Section section, String template, Record view) {
    // An error page goes to strangers too, and the warning names a path.
    String shown = section == Section.ERROR ? "" : warning;
    html(request, render("frame", new Frame(title, section, shown, render(template, view))));
  }

  static void html(Context request, String html) {
    request.contentType("text/html; charset=utf-8").result(html.getBytes(UTF_8));
  }

  static void json(Context request, Object document) {
    request.contentType("application/json").result(Json.write(document) + "\n");
  }

  /** A page for a browser that asked for one, and JSON for everyone else. */
  void error(Context request, int status, String message) {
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
}
